import ipaddr from "ipaddr.js";

/** The only part of IPv6 that is handed out. The rest includes ways to wrap an IPv4 address. */
const globalIpv6 = ipaddr.parseCIDR("2000::/3");

/** Whether an IP address is on the open internet, and not on this machine or a network near it. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.parse(address);
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(globalIpv6));
}
