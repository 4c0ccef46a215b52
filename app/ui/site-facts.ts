import { createContext, use } from "react";
import { defaultTimeZone } from "~/lib/dates";

/** What any component may need to know of the site that it is on. */
export interface SiteFacts {
  name: string;
  /** An uploaded one. */
  logo: string | null;
  origin: string;
  timeZone: string;
}

export const SiteFactsContext = createContext<SiteFacts>({
  name: "Pathshala",
  logo: null,
  origin: "",
  timeZone: defaultTimeZone,
});

export const useSiteFacts = () => use(SiteFactsContext);
