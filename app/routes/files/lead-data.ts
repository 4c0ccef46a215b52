import { redirect } from "react-router";
import { leadPath } from "~/features/leads/paths";
import { sendJsonFile } from "~/platform/files/send-file";
import { submit } from "~/platform/pages";
import { exportLeadData } from "~/workflows/lead-data.server";
import type { Route } from "./+types/lead-data";

/** Where someone comes back to who had to log in again. */
export const loader = ({ params }: Route.LoaderArgs) => redirect(leadPath(Number(params.id)));

export const action = (args: Route.ActionArgs) =>
  submit(args, exportLeadData, ({ held }) => sendJsonFile(`lead-${args.params.id}.json`, held));
