import { useEffect, useState } from "react";
import { useMayMove } from "~/ui/motion";

const pauseMs = 2000;
const keystrokeMs = 50;

interface Typing {
  phrase: number;
  /** How much of the phrase shows, in code units. */
  length: number;
  isErasing: boolean;
}

/** Moves by whole letters, so that a Devanagari sign is never parted from its consonant. */
function afterKeystroke({ phrase, length, isErasing }: Typing, text: string): Typing {
  if (isErasing && length === 0) return { phrase: phrase + 1, length, isErasing: false };
  const letters = new Intl.Segmenter().segment(text);
  const next = isErasing ? undefined : letters.containing(length);
  if (next) return { phrase, length: length + next.segment.length, isErasing };
  const last = letters.containing(Math.min(length, text.length) - 1);
  return { phrase, length: last?.index ?? 0, isErasing: true };
}

export function TypingHeadline({ phrases, isPaused }: { phrases: string[]; isPaused: boolean }) {
  const [typing, setTyping] = useState<Typing>({ phrase: 0, length: Infinity, isErasing: false });
  const isMoving = useMayMove() && !isPaused && phrases.length > 1;
  const text = phrases[typing.phrase % phrases.length] ?? "";
  const length = isMoving ? typing.length : text.length;

  useEffect(() => {
    if (!isMoving) return;
    const wait = typing.length >= text.length ? pauseMs : keystrokeMs;
    const timer = setTimeout(() => setTyping(afterKeystroke(typing, text)), wait);
    return () => clearTimeout(timer);
  }, [isMoving, typing, text]);

  // Every phrase lies unseen in the one cell, as do the letters to come, so nothing ever moves.
  return (
    <h1
      aria-label={phrases.join(". ")}
      className="grid max-w-[9em] grid-cols-1 text-banner min-[360px]:text-hero *:[grid-area:1/1]"
    >
      <span className="relative text-action first-line:text-text">
        <span>{text.slice(0, length)}</span>
        {/* A new caret at each keystroke, as one that moved would count as a shift of the page. */}
        <span key={length} className="absolute ml-1 h-lh w-1 scale-y-85 bg-accent" />
        <span className="invisible">{text.slice(length)}</span>
      </span>
      {phrases.map((phrase) => (
        <span
          key={phrase}
          data-text={phrase}
          className="invisible before:content-[attr(data-text)]"
        />
      ))}
    </h1>
  );
}
