import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import type { ClientRequest, IncomingMessage } from "node:http";
import { get, type RequestOptions } from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { isPublicAddress } from "./public-address";

export interface Network {
  resolve(hostname: string): Promise<LookupAddress[]>;
  mayConnectTo(address: string): boolean;
  get(url: URL, options: RequestOptions): ClientRequest;
  timeoutMs: number;
}

export const internet: Network = {
  resolve: (hostname) => lookup(hostname, { all: true }),
  mayConnectTo: isPublicAddress,
  get,
  timeoutMs: 5000,
};

export class AddressRefused extends Error {}

/** Some servers send their framing headers only to what asks like a frame. */
const asAFrame = {
  accept: "text/html",
  "sec-fetch-dest": "iframe",
  "user-agent": "Mozilla/5.0 (compatible; Pathshala preview check)",
};

/** Asks for a page and hangs up once its status and headers are in. It follows no redirect. */
export function fetchHeaders(url: URL, network: Network, signal: AbortSignal) {
  return new Promise<Pick<IncomingMessage, "statusCode" | "headers">>((resolve, reject) => {
    // A socket looks up names only, so an address that is written out is checked here.
    const host = url.hostname.replace(/^\[|\]$/g, "");
    if (isIP(host) && !network.mayConnectTo(host)) throw new AddressRefused(host);

    network
      .get(url, { agent: false, headers: asAFrame, lookup: checkedLookup(network), signal })
      .on("error", reject)
      .on("close", () => reject(new Error("The connection ended without an answer")))
      .on("response", (response) => {
        resolve({ statusCode: response.statusCode, headers: response.headers });
        response.destroy();
      });
  });
}

/** The socket connects to the very addresses that were checked, so a name cannot change in between. */
function checkedLookup({ resolve, mayConnectTo }: Network): LookupFunction {
  return (hostname, { all }, done) => {
    resolve(hostname).then(
      (found) => {
        const [first] = found;
        if (!first || !found.every(({ address }) => mayConnectTo(address))) {
          done(new AddressRefused(hostname), []);
        } else if (all) done(null, found);
        else done(null, first.address, first.family);
      },
      (error) => done(error, []),
    );
  };
}
