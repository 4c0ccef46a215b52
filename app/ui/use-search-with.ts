import { useLocation } from "react-router";
import { splitCampaign } from "~/lib/campaign";

/** Gives this page's address with some of its query changed; `undefined` takes a parameter out. */
export function useSearchWith() {
  const { pathname, search } = useLocation();
  return (changes: Record<string, string | number | undefined> = {}) => {
    // The server renders without campaign tags, and the browser must come to the same links.
    const parameters = new URLSearchParams(splitCampaign(search).address);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) parameters.delete(name);
      else parameters.set(name, String(value));
    }
    const query = String(parameters);
    return pathname + (query && `?${query}`);
  };
}
