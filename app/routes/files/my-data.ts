import { redirect } from "react-router";
import { asDownload } from "~/platform/files/send-file";
import { callerOf, load } from "~/platform/pages";
import { exportOwnData } from "~/workflows/export-own-data.server";
import type { Route } from "./+types/my-data";

export async function loader(args: Route.LoaderArgs) {
  // After logging in they should come back to the page, not to a bare download.
  if (!(await callerOf(args).actor())) return redirect("/account/data");
  return new Response(JSON.stringify(await load(args, exportOwnData), null, 2), {
    headers: { "content-type": "application/json", ...asDownload("my-data.json") },
  });
}
