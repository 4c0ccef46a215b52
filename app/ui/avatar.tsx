interface AvatarProps {
  name: string;
  picture?: string | null;
  /** Its size, and that of the initials. */
  className?: string;
}

function initialsOf(name: string): string {
  const words = name.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  const letters = [words[0], words.length > 1 && words.at(-1)].map((word) => word && [...word][0]);
  return letters.filter(Boolean).join("").toUpperCase();
}

/** A person's photo, or else their initials. Put the name beside it. */
export function Avatar({ name, picture, className = "size-14 text-title" }: AvatarProps) {
  return (
    <span
      aria-hidden
      className={`relative grid flex-none place-items-center overflow-hidden rounded-full bg-action-soft font-bold text-action ${className}`}
    >
      {initialsOf(name)}
      {picture && (
        <img src={picture} alt="" loading="lazy" className="absolute size-full object-cover" />
      )}
    </span>
  );
}
