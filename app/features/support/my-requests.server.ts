import { z } from "zod";
import { fetchPage } from "~/db/queries";
import { id } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { query } from "~/platform/operation";
import { findRequest, readMessages, selectRequests } from "./threads.server";

export const listMySupportRequests = query({
  name: "list-my-support-requests",
  summary: "Your own requests for help, the latest first",
  access: "signed-in",
  input: z.object({ page: pageFields.page }),
  run({ page }, { db, actor }) {
    const own = selectRequests(db)
      .where("personId", "=", actor.personId)
      .orderBy("updatedAt", "desc")
      .orderBy("supportRequests.id", "desc");
    return fetchPage(own, sliceOfPage(page));
  },
});

export const getMySupportRequest = query({
  name: "get-my-support-request",
  summary: "One of your own requests for help, with its replies",
  access: "signed-in",
  input: z.object({ id: id() }),
  run: async ({ id }, { db, actor }) => ({
    ...(await findRequest(db, id, actor.personId)),
    messages: await readMessages(db, id),
  }),
});
