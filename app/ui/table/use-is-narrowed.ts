import { useSearchParams } from "react-router";

/** Whether the search or one of these filters is in use, so that an empty table means "no match". */
export function useIsNarrowed(filters: { name: string }[]): boolean {
  const [parameters] = useSearchParams();
  return ["q", ...filters.map(({ name }) => name)].some((name) => parameters.get(name));
}
