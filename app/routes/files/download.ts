import { sendPrivateFile } from "~/platform/files/send-file";
import { callerOf } from "~/platform/pages";
import type { Route } from "./+types/download";

export const loader = (args: Route.LoaderArgs) =>
  sendPrivateFile(callerOf(args), args.url.searchParams.get("ticket") ?? "");
