import { z } from "zod";
import { findItem } from "~/features/catalogue/find-item.server";
import { translate } from "~/lib/locale";
import { query } from "~/platform/operation";
import { ownPath } from "./enquiry-origin";
import { itemFields } from "./enquiry-schemas";

export const prepareEnquiry = query({
  name: "prepare-enquiry",
  summary: "What the enquiry page needs: the item asked about, and the page that linked to it",
  access: "visitor",
  input: z.object(itemFields),
  async run({ itemKind: kind, itemId: id }, { db, locale, client, config }) {
    const page = ownPath(client.headers.get("referer"), config.ownOrigins);
    const found = kind && id && (await findItem(db, { kind, id }));
    return { page, item: found ? { kind, id, title: translate(found.title, locale) } : undefined };
  },
});
