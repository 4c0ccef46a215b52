import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { getSetupLink } from "~/features/accounts/setup-link.server";
import type { App } from "~/platform/app";
import { internalCaller } from "~/platform/caller";
import { sweepFiles } from "~/platform/files/lifecycle";
import { mailHandlers } from "~/platform/mail/send-mail";
import { deliverDue } from "~/platform/outbox/deliver";
import { perform } from "~/platform/perform";
import { repeat } from "~/platform/repeat";
import { workOnImports } from "~/workflows/imports/work-on-imports.server";

const shutdownPatienceMs = 10_000;

/** Listens and runs the background work until the process is told to stop, then closes the app. */
export async function serve(app: App, listener: RequestListener): Promise<void> {
  const { config, log } = app;
  const stopRequested = new Promise((resolve) => {
    process.on("SIGINT", resolve).on("SIGTERM", resolve);
  });
  // Longer than a proxy's usual minute, so that it never sends a request down a closing connection.
  const server = createServer({ keepAliveTimeout: 65_000 }, listener);
  try {
    const handlers = await mailHandlers(config);
    await listen(server, app);
    const stoppers = [
      repeat({ name: "Checking for new content", everyMs: 500, log }, () =>
        app.contentVersion.refresh(),
      ),
      repeat({ name: "Working through the outbox", everyMs: 500, log }, (stopping) =>
        deliverDue(app, handlers, { stopping }),
      ),
      repeat({ name: "Sweeping discarded files", everyMs: 2000, log }, () => sweepFiles(app)),
      repeat({ name: "Working on imports", everyMs: 500, log }, (stopping) =>
        workOnImports(app, stopping),
      ),
    ];
    await announce(app);

    await stopRequested;
    log.info("Finishing open requests, then stopping");
    await Promise.all([drain(server), ...stoppers.map((stop) => stop())]);
  } finally {
    await app.close();
  }
}

async function listen(server: Server, { config: { host, port } }: App): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    throw new Error(`Cannot listen on ${host}, port ${port}. Set another PORT or HOST`, { cause });
  }
}

async function announce(app: App): Promise<void> {
  const setupLink = await perform(getSetupLink, {}, internalCaller(app));
  const lines = [`Pathshala is running at ${app.config.publicUrl}`];
  if (setupLink) lines.push(`Create the owner with this one-time link:\n${setupLink}`);
  console.log(`\n${lines.join("\n\n")}\n`);
}

async function drain(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  const closingIdle = setInterval(() => server.closeIdleConnections(), 50);
  const givingUp = setTimeout(() => server.closeAllConnections(), shutdownPatienceMs);
  await closed;
  clearInterval(closingIdle);
  clearTimeout(givingUp);
}
