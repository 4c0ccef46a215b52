import { pictureSrcSet } from "~/lib/uploads";

interface AvatarProps {
  name: string;
  picture?: string | null;
  /** Its size, and that of the initials. */
  className?: string;
}

function initialsOf(name: string): string {
  const untitled = name.replace(/^(Dr|Prof|Adv|CA|Mrs?|Ms|डॉ|सीए|एड)[.\s]+/, "");
  const words = untitled.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  // Two bare Devanagari letters read as a word, so such a name gives its first syllable.
  const syllable = /^(\p{sc=Devanagari}\u093c?\u094d)*\p{sc=Devanagari}\p{M}*/u.exec(
    words[0] ?? "",
  );
  if (syllable) return syllable[0];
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
      {picture && <Photo src={picture} />}
    </span>
  );
}

/** Lies over the initials, which show if it fails to load. */
export function Photo({ src }: { src: string }) {
  return (
    <img
      src={src}
      srcSet={pictureSrcSet(src)}
      sizes="auto, 20rem"
      alt=""
      loading="lazy"
      className="absolute size-full object-cover"
    />
  );
}
