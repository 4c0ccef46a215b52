import { z } from "zod";
import { isPostgres } from "~/db/connection";
import { brandSettings, companySettings } from "~/features/company/company-settings.server";
import { contentPath, itemPath } from "~/lib/content-paths";
import { checkbox, choice } from "~/lib/fields";
import { formatCount } from "~/lib/money";
import { type Context, command, query } from "~/platform/operation";
import { defineSettings } from "~/platform/settings";
import { countSamples } from "./editing/samples.server";

const tasksByHand = ["payments", "backups"] as const;

/** What the site cannot see for itself, and so takes the owner's word for. */
const ticks = defineSettings(
  "go-live",
  z.object({ payments: z.boolean().default(false), backups: z.boolean().default(false) }),
);

export interface GoLiveStep {
  title: string;
  isDone: boolean;
  detail: string;
  /** Where it is done, or else the task that the owner ticks off. */
  to?: string;
  task?: (typeof tasksByHand)[number];
}

const formOf = (name: string) => itemPath({ name, isSingle: true });

async function companyStep({ db }: Context): Promise<GoLiveStep> {
  const title = "Company details";
  if ((await companySettings.read(db)).sampleContacts) {
    const detail = "Visitors still see sample phone numbers and emails.";
    return { title, isDone: false, detail, to: formOf("contacts") };
  }
  if (await db.selectFrom("branches").select("id").where("sample", "=", true).executeTakeFirst()) {
    const detail = "Visitors still see a sample office.";
    return { title, isDone: false, detail, to: `${contentPath}/branches` };
  }
  return { title, isDone: true, detail: "The contacts are your own.", to: formOf("contacts") };
}

async function brandStep({ db }: Context): Promise<GoLiveStep> {
  const { logo, colour } = await brandSettings.read(db);
  const shade = colour ? "your colour" : "the standard indigo";
  return {
    title: "Logo and brand colour",
    // The standard colour is a fair choice; the standard logo is not theirs.
    isDone: Boolean(logo),
    detail: `The site shows ${logo ? "your logo" : "the standard logo"} and ${shade}.`,
    to: formOf("brand"),
  };
}

async function mailStep({ db, config }: Context): Promise<GoLiveStep> {
  const step = (isDone: boolean, detail: string) => ({
    title: "Mail",
    isDone,
    detail,
    to: "/adminpannel/outbox",
  });
  if (!config.smtpUrl) return step(false, "No mail leaves the site. Set SMTP_URL and restart it.");
  const lastTried = await db
    .selectFrom("outbox")
    .select("status")
    .where((eb) => eb("status", "=", "sent").or("lastError", "is not", null))
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!lastTried) return step(false, "No mail has gone out yet. Send an enquiry to try it.");
  return lastTried.status === "sent"
    ? step(true, "The mail server took the latest mail.")
    : step(false, "The latest mail could not be sent. The outbox says why.");
}

async function samplesStep({ db }: Context): Promise<GoLiveStep> {
  const { total } = await countSamples(db);
  const detail =
    total > 0
      ? `${formatCount(total)} still on the site. Replace, confirm or remove them.`
      : "None is left.";
  return { title: "Samples", isDone: total === 0, detail, to: contentPath };
}

async function stepsByHand({ db }: Context): Promise<GoLiveStep[]> {
  const { payments, backups } = await ticks.read(db);
  const copy = isPostgres(db)
    ? "Each day, dump the database with pg_dump and copy the data folder (DATA_DIR)"
    : "Each day, stop the site and copy the whole data folder (DATA_DIR)";
  return [
    {
      title: "Payments",
      task: "payments",
      isDone: payments,
      detail:
        "The site takes no payments and issues no receipts. Agree how staff collect fees (cash, UPI or bank transfer) and where they record them.",
    },
    {
      title: "Backups",
      task: "backups",
      isDone: backups,
      detail: `The site makes no backups. ${copy}, with your .env file, to another machine.`,
    },
  ];
}

export const getGoLiveChecklist = query({
  name: "get-go-live-checklist",
  summary: "What is left to do before the site is shown to the public",
  access: "site:launch",
  input: z.object({}),
  run: async (_input, context) => [
    await companyStep(context),
    await brandStep(context),
    await mailStep(context),
    await samplesStep(context),
    ...(await stepsByHand(context)),
  ],
});

export const tickGoLiveTask = command({
  name: "tick-go-live-task",
  summary: "Say whether payments or backups have been arranged by hand",
  access: "site:launch",
  input: z.object({ task: choice(tasksByHand), isDone: checkbox() }),
  audit: (tick) => tick,
  async run({ task, isDone }, { db }) {
    await ticks.update(db, { [task]: isDone });
    return { task, isDone };
  },
});
