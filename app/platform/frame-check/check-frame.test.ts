import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { startStandInSite } from "../../../tests/support/stand-in-site";
import { checkFrame } from "./check-frame";
import { isPublicAddress } from "./public-address";

const loopback = { address: "127.0.0.1", family: 4 };

/** Every name leads to loopback, where the stand-ins speak http for want of a certificate. */
const check = (address, changes = {}) =>
  checkFrame(new URL(address), new URL("https://school.test"), {
    resolve: async () => [loopback],
    mayConnectTo: (ip) => ip === loopback.address,
    get: (url, options) => get(url, { ...options, protocol: "http:" }),
    timeoutMs: 30_000,
    ...changes,
  });
const at = ({ port }, host = "demo.test") => `https://${host}:${port}/`;
const answering = (status, headers) =>
  startStandInSite((_request, response) => response.writeHead(status, headers).end());

test.each([
  [200, {}, "allowed"],
  [200, { "x-frame-options": "DENY" }, "forbids_framing"],
  [200, { "content-security-policy": "frame-ancestors school.test" }, "allowed"],
  [200, { "content-security-policy": ["img-src *", "frame-ancestors 'self'"] }, "forbids_framing"],
  [404, {}, "error_page"],
  [302, {}, "error_page"],
  [302, { location: "https://" }, "unreachable"],
  [302, { location: "/again" }, "too_many_redirects"],
])("an answer of %i with %j is %s", async (status, headers, verdict) => {
  expect(await check(at(await answering(status, headers)))).toBe(verdict);
});

test("after a redirect, the last page's headers decide", async () => {
  const [open, closed] = [
    await answering(200),
    await answering(200, { "x-frame-options": "DENY" }),
  ];
  const toOpen = await answering(301, { location: at(open), "x-frame-options": "DENY" });
  expect(await check(at(toOpen))).toBe("allowed");
  expect(await check(at(await answering(308, { location: at(closed) })))).toBe("forbids_framing");
});

test("plain http is not asked, at first or after a redirect", async () => {
  const site = await answering(200);
  const location = `http://demo.test:${site.port}/`;
  expect(await check(location)).toBe("not_https");
  expect(await check(at(await answering(302, { location })))).toBe("not_https");
  expect(site.connections).toBe(0);
});

const spellings = ["demo.test", "127.0.0.1", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"];

test.each(spellings)("%s, which is not public, is never connected to", async (host) => {
  const site = await answering(200);
  expect(await check(at(site, host), { mayConnectTo: isPublicAddress })).toBe("not_public");
  expect(site.connections).toBe(0);
});

test.each(spellings)("a redirect to %s is checked afresh", async (host) => {
  const inner = await answering(200);
  const outer = await answering(302, { location: at(inner, host) });
  const mayConnectTo = (ip) => outer.connections === 0 || isPublicAddress(ip);
  expect(await check(at(outer), { mayConnectTo })).toBe("not_public");
  expect([outer.connections, inner.connections]).toEqual([1, 0]);
});

test("a name is refused if any one of its addresses is", async () => {
  const site = await answering(200);
  const resolve = async () => [loopback, { address: "::ffff:127.0.0.1", family: 6 }];
  expect(await check(at(site), { resolve })).toBe("not_public");
  expect(site.connections).toBe(0);
});

test("it hangs up on a body that never ends", async () => {
  let hungUp = Promise.resolve([]);
  const site = await startStandInSite((_request, response) => {
    hungUp = once(response, "close");
    response.write("<!doctype html>");
  });
  expect(await check(at(site), { timeoutMs: 600_000 })).toBe("allowed");
  await hungUp;
});

test("a silent server, a silent resolver and an unknown name are unreachable", async () => {
  const silent = at(await startStandInSite(() => {}));
  const timeoutMs = 50;
  expect(await check(silent, { timeoutMs })).toBe("unreachable");
  expect(await check(silent, { timeoutMs, resolve: () => new Promise(() => {}) })).toBe(
    "unreachable",
  );
  expect(await check(silent, { resolve: () => Promise.reject(new Error()) })).toBe("unreachable");
});
