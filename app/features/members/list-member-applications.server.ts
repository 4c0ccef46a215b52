import { z } from "zod";
import { contains, fetchPage } from "~/db/queries";
import { choice, optional } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { parsePhone } from "~/lib/phone";
import { query } from "~/platform/operation";
import { applicationStatuses } from "./member-options";

export const listMemberApplications = query({
  name: "list-member-applications",
  summary: "Member applications, those that wait first, searched by name, phone or email",
  access: "members:review",
  input: z.object({ ...pageFields, status: optional(choice(applicationStatuses)) }),
  run({ q, page, status }, { db }) {
    let matching = db
      .selectFrom("memberApplications")
      .select(["id", "name", "email", "phone", "designation", "status", "createdAt"]);
    if (q) matching = matching.where(contains("searchText", parsePhone(q) ?? q));
    if (status) matching = matching.where("status", "=", status);
    // "waiting" is last in the alphabet.
    return fetchPage(matching.orderBy("status", "desc").orderBy("id", "desc"), sliceOfPage(page));
  },
});
