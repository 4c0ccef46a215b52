import { sendPicture } from "~/platform/files/send-file";
import { callerOf } from "~/platform/pages";
import type { Route } from "./+types/picture";

export const loader = (args: Route.LoaderArgs) => sendPicture(callerOf(args).app, args.params.name);
