import { useSiteFacts } from "./site-facts";

export function Logo() {
  return (
    <span className="flex min-w-0 items-center gap-2.5 text-title font-bold">
      <img src="/logo.svg" alt="" width={36} height={36} className="flex-none" />
      <span className="truncate py-1">{useSiteFacts().name}</span>
    </span>
  );
}
