import { redirect } from "react-router";
import { sendJsonFile } from "~/platform/files/send-file";
import { callerOf, load } from "~/platform/pages";
import { exportOwnData } from "~/workflows/export-own-data.server";
import type { Route } from "./+types/my-data";

export async function loader(args: Route.LoaderArgs) {
  // After logging in they should come back to the page, not to a bare download.
  if (!(await callerOf(args).actor())) return redirect("/account/data");
  return sendJsonFile("my-data.json", await load(args, exportOwnData));
}
