export function WaitingCount({ of: count, className = "" }: { of?: number; className?: string }) {
  if (!count) return null;
  return (
    <span className={`badge bg-accent px-2 text-on-accent ${className}`}>
      {count > 99 ? "99+" : count}
      <span className="sr-only"> waiting</span>
    </span>
  );
}
