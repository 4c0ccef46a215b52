import { Check } from "lucide-react";

interface TickListProps {
  items: string[];
  label?: string;
  /** For its margin and its columns. */
  className?: string;
}

export function TickList({ items, label, className = "" }: TickListProps) {
  return (
    <ul aria-label={label} className={`grid content-start gap-x-6 gap-y-2 text-small ${className}`}>
      {items.map((item) => (
        <li key={item} className="flex gap-2.5">
          <Check size={18} className="mt-0.5 text-success" />
          {item}
        </li>
      ))}
    </ul>
  );
}
