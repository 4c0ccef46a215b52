import * as build from "virtual:react-router/server-build";
import { createRequestListener } from "../http/request-listener";
import { openSite } from "../open-site";
import { serve } from "../serve";

export async function start(): Promise<void> {
  const app = await openSite();
  await serve(app, createRequestListener(app, build));
}
