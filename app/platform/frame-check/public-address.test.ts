import fc from "fast-check";
import { expect, test } from "vitest";
import { isPublicAddress } from "./public-address";

test.each(["8.8.8.8", "172.32.0.1", "100.128.0.1", "2606:4700:4700::1111"])(
  "%s is public",
  (address) => expect(isPublicAddress(address)).toBe(true),
);

test.each(
  Object.entries({
    "this machine": "127.0.0.1 127.255.0.9 0.0.0.0 ::1 :: 2130706433 0x7f.1 0177.0.0.1",
    "a private network":
      "10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 100.64.0.1 fd12::1 fec0::1",
    "one link": "169.254.1.1 fe80::1 fe80::1%eth0",
    "no single host": "224.0.0.1 255.255.255.255 ff02::1 192.0.2.1 198.18.0.1 2001:db8::1",
    "IPv4 inside IPv6":
      "::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: 2001::1",
    "no address": "localhost 1.2.3.4.5 8.8.8.8/8 [::1]",
  }),
)("what stands for %s is not public", (_kind, addresses) => {
  expect(addresses.split(" ").filter(isPublicAddress)).toEqual([]);
});

test("no way of wrapping an IPv4 address in IPv6 passes", () => {
  const prefix = fc.constantFrom("::", "::ffff:", "::ffff:0:", "64:ff9b::");
  fc.assert(fc.property(prefix, fc.ipV4(), (start, inner) => !isPublicAddress(start + inner)));
});
