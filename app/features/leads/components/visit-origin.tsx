import { useEffect, useState } from "react";
import { splitCampaign } from "~/lib/campaign";
import { HiddenField } from "~/ui/form/text-fields";
import { honeypotField } from "../enquiry-options";

const storageKey = "visit";

type Visit = Partial<Record<"landing" | "referrer" | "page", string>>;

/** How this tab came to the site. It stays in the tab, and is sent only with an enquiry. */
function currentVisit(): Visit {
  const page = location.pathname + location.search;
  const arrival = { landing: page, referrer: document.referrer };
  try {
    const hasTags = Object.keys(splitCampaign(page).campaign).length > 0;
    if (hasTags || !sessionStorage.getItem(storageKey)) {
      sessionStorage.setItem(storageKey, JSON.stringify(arrival));
    }
    return { ...JSON.parse(sessionStorage.getItem(storageKey) ?? "{}"), page };
  } catch {
    // Storage is switched off.
    return { ...arrival, page };
  }
}

export function useRememberedVisit(): Visit {
  const [visit, setVisit] = useState<Visit>({});
  useEffect(() => setVisit(currentVisit()), []);
  return visit;
}

/** The unseen part of every enquiry form. A cached page holds these empty; scripts fill them. */
export function VisitFields({ page }: { page?: string }) {
  const visit = useRememberedVisit();
  return (
    <div hidden>
      <HiddenField name="page" value={page ?? visit.page} />
      <HiddenField name="landing" value={visit.landing} />
      <HiddenField name="referrer" value={visit.referrer} />
      <input name={honeypotField} autoComplete="off" />
    </div>
  );
}
