import { coverUrl, type Tint } from "~/lib/covers";
import { Avatar, Photo } from "./avatar";

interface PortraitProps {
  name: string;
  picture?: string;
  tint: Tint;
  seed: number;
  /** Must set the shape. */
  className: string;
}

/** A person's large photo, or else their initials on a kolam. Put the name beside it. */
export function Portrait({ name, picture, tint, seed, className }: PortraitProps) {
  return (
    <div
      className={`@container relative grid place-items-center overflow-hidden bg-cover bg-center ${className}`}
      style={{ backgroundImage: `url(${coverUrl({ tint, seed })})` }}
    >
      <Avatar name={name} className="size-[42cqw] bg-card! text-[15cqw]" />
      {picture && <Photo src={picture} />}
    </div>
  );
}
