import { Readable } from "node:stream";
import { redirect } from "react-router";
import { asDownload } from "~/platform/files/send-file";
import { callerOf, load, submit } from "~/platform/pages";
import { csvStreams, exportTable } from "~/workflows/export-table.server";
import type { Route } from "./+types/export";

export const action = (args: Route.ActionArgs) =>
  submit(args, exportTable, ({ url }) => redirect(url, 303));

export async function loader(args: Route.LoaderArgs) {
  // Where someone comes back to who had to log in again.
  if (!args.url.searchParams.has("ticket")) return redirect("/adminpannel");

  const { fileName, csv } = await load(args, csvStreams.byTicket);
  const bytes = Readable.from(csv, { objectMode: false }).on("error", (err) => {
    if (err.name !== "AbortError") callerOf(args).log.error({ err }, "An export broke off");
  });
  return new Response(Readable.toWeb(bytes) as ReadableStream, {
    headers: { "content-type": "text/csv; charset=utf-8", ...asDownload(fileName) },
  });
}
