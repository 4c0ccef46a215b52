import { Pause, Play } from "lucide-react";
import { m } from "~/paraglide/messages.js";
import { useMayMove } from "./motion";

interface PauseButtonProps {
  /** What moves. */
  name: string;
  isPaused: boolean;
  onChange(isPaused: boolean): void;
  className?: string;
}

/** Keeps its place, unseen, where nothing moves. */
export function PauseButton({ name, isPaused, onChange, className = "" }: PauseButtonProps) {
  const Icon = isPaused ? Play : Pause;
  return (
    <button
      type="button"
      aria-label={isPaused ? m.motion_play({ name }) : m.motion_pause({ name })}
      onClick={() => onChange(!isPaused)}
      className={`icon-button ${useMayMove() ? "" : "invisible"} ${className}`}
    >
      <Icon size={16} className="fill-current" />
    </button>
  );
}
