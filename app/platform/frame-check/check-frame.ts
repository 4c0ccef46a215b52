import type { FrameVerdict } from "~/lib/vocabulary";
import { AddressRefused, fetchHeaders, internet, type Network } from "./fetch-headers";
import { allowsFraming } from "./framing-headers";

const mostRedirects = 5;
const redirectStatuses = [301, 302, 303, 307, 308];

/**
 * Finds out whether a browser will show `address` in a frame on `parent`. A browser tells a page
 * nothing of a refused frame, so the server has to ask. It connects to public addresses only.
 */
export async function checkFrame(
  address: URL,
  parent: URL,
  network: Network = internet,
): Promise<FrameVerdict> {
  const deadline = AbortSignal.timeout(network.timeoutMs);
  let url = address;
  try {
    for (let redirects = 0; redirects <= mostRedirects; redirects++) {
      // This site's own policy lets it frame no other site over plain http, even on the way.
      if (url.protocol !== "https:") return "not_https";

      const { statusCode = 0, headers } = await fetchHeaders(url, network, deadline);
      if (redirectStatuses.includes(statusCode) && headers.location) {
        url = new URL(headers.location, url);
        continue;
      }
      if (statusCode >= 300) return "error_page";
      return allowsFraming(headers, url, parent) ? "allowed" : "forbids_framing";
    }
    return "too_many_redirects";
  } catch (error) {
    return error instanceof AddressRefused ? "not_public" : "unreachable";
  }
}
