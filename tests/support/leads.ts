// For tests of leads: people who enquire, and more counsellors than the one that every site has.
import { createLogin, grantRole } from "~/features/accounts/logins.server";
import { getLead } from "~/features/leads/get-lead.server";
import { sendEnquiry } from "~/workflows/send-enquiry.server";
import { test as base } from "./operations";

export const asOwner = { as: "owner" };
export const asCounsellor = { as: "counsellor" };

export const asha = { name: "Asha Rao", phone: "9876543210", email: "asha@example.com" };
/** Her brother, on the same phone. */
export const ravi = { name: "Ravi Rao", phone: asha.phone, email: "ravi@example.com" };
export const visitor = (number) => ({
  name: `Visitor ${number}`,
  phone: String(9_000_000_000 + number),
  email: `visitor${number}@example.com`,
});

export const test = base.extend({
  context: ({ app }, use) => use({ db: app.db, config: app.config, now: new Date(), locale: "en" }),

  /** Sends the popup, and gives the id of the lead that got it. */
  enquire: ({ run, db }, use) =>
    use(async (person, options) => {
      await run(sendEnquiry, person, options);
      const latest = db.selectFrom("enquiries").select("leadId").orderBy("id", "desc");
      return (await latest.executeTakeFirstOrThrow()).leadId;
    }),

  /** A lead as the owner sees it. */
  read: ({ run }, use) => use((id) => run(getLead, { id }, asOwner)),

  /** Makes a login with a confirmed email. The result can be given to `run` as its options. */
  addLogin: ({ context, db }, use) =>
    use(async (name, role = "counsellor", email = `${name.toLowerCase()}@example.com`) => {
      const userId = await createLogin(context, { name, email });
      await grantRole(db, userId, role);
      const { personId } = await db
        .updateTable("users")
        .set({ emailVerified: true })
        .where("id", "=", userId)
        .returning("personId")
        .executeTakeFirstOrThrow();
      return { as: email, userId, personId, confirmedEmail: email };
    }),
});
