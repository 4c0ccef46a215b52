import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

interface IconButtonProps extends Omit<ComponentProps<"button">, "disabled"> {
  label: string;
  icon: LucideIcon;
  /** Unlike a disabled button, it keeps the focus that it has. */
  isUnavailable?: boolean;
}

export function IconButton({
  label,
  icon: Icon,
  isUnavailable,
  onClick,
  ...button
}: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={isUnavailable || undefined}
      onClick={isUnavailable ? undefined : onClick}
      className="icon-button -outline-offset-3 aria-disabled:cursor-default aria-disabled:opacity-35 aria-pressed:bg-action-soft aria-pressed:text-action"
      {...button}
    >
      <Icon size={20} />
    </button>
  );
}
