import { useSearchParams } from "react-router";

/** The query that carries the return address from one of the login pages to another. */
export function useNextSearch(fallback?: string): string {
  const next = useSearchParams()[0].get("next") ?? fallback;
  return next ? `?${new URLSearchParams({ next })}` : "";
}
