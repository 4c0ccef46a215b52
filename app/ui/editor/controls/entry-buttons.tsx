import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import { flushSync } from "react-dom";
import { IconButton } from "../icon-button";

export function moved<Item>(list: Item[], from: number, to: number): Item[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, list[from] as Item);
}

interface EntryButtonsProps {
  label: string;
  index: number;
  count: number;
  onMove(to: number): void;
  onRemove(): void;
}

/** Up, down and remove, for an entry of an ordered list. */
export function EntryButtons({ label, index, count, onMove, onRemove }: EntryButtonsProps) {
  function move(button: HTMLElement, to: number) {
    flushSync(() => onMove(to));
    button.scrollIntoView({ block: "nearest" });
  }
  return (
    <div className="ml-auto flex justify-end text-quiet">
      <IconButton
        label={`Move ${label} up`}
        icon={ArrowUp}
        isUnavailable={index === 0}
        onClick={(event) => move(event.currentTarget, index - 1)}
      />
      <IconButton
        label={`Move ${label} down`}
        icon={ArrowDown}
        isUnavailable={index === count - 1}
        onClick={(event) => move(event.currentTarget, index + 1)}
      />
      <IconButton label={`Remove ${label}`} icon={Trash2} onClick={onRemove} />
    </div>
  );
}
