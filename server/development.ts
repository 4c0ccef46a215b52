import type { RequestListener } from "node:http";
import type { ServerBuild } from "react-router";
import type { ViteDevServer } from "vite";
import type { ModuleRunner } from "vite/module-runner";
import { openSite } from "./open-site";
import { serve } from "./serve";

/** Serves through Vite. The database stays open; all other code is reloaded as it changes. */
export async function serveInDevelopment(vite: ViteDevServer, runner: ModuleRunner) {
  const app = await openSite();

  const serveFreshCode: RequestListener = async (request, response) => {
    try {
      const build = await runner.import<ServerBuild>("virtual:react-router/server-build");
      const { createRequestListener } = await runner.import<
        typeof import("./http/request-listener")
      >("/server/http/request-listener.ts");
      // A new listener has an empty page cache, so an edit always shows.
      createRequestListener(app, build)(request, response);
    } catch (error) {
      console.error(error);
      response.writeHead(500, { "content-type": "text/plain" }).end(String(error));
    }
  };

  await serve(app, (request, response) =>
    vite.middlewares(request, response, () => serveFreshCode(request, response)),
  );
  await vite.close();
}
