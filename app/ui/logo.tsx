import { useSiteFacts } from "./site-facts";

export const usualLogo = "/logo.svg";

export function Logo() {
  const { name, logo } = useSiteFacts();
  return (
    <span className="flex min-w-0 items-center gap-2.5 text-title font-bold">
      <img
        src={logo ?? usualLogo}
        alt=""
        width={36}
        height={36}
        // An uploaded logo is drawn for paper, and would be lost on the dark footer.
        className={`size-9 flex-none object-contain ${logo ? "rounded-control bg-on-deep" : ""}`}
      />
      <span className="truncate py-1">{name}</span>
    </span>
  );
}
