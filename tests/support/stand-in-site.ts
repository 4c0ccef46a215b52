import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** Somebody else's website, on loopback until the test ends. It counts who connects to it. */
export async function startStandInSite(handle = (_request, response) => response.end()) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const site = { port: server.address().port, connections: 0 };
  server.on("connection", () => site.connections++);
  onTestFinished(() => server.close().closeAllConnections());
  return site;
}
