import { z } from "zod";
import { command } from "~/platform/operation";
import { authFor, passCookies } from "./auth.server";

export const logOut = command({
  name: "log-out",
  summary: "End this login, and clear its cookie even if it has ended already",
  access: "visitor",
  input: z.object({}),
  async run(_input, context) {
    const { client } = context;
    const { headers } = await authFor(context).api.signOut({
      headers: client.headers,
      returnHeaders: true,
    });
    passCookies(headers, client);
    return {};
  },
});
