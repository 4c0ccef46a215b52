const standIn = "http://site.invalid";

/** The address if it is a path on this site, else `undefined`. For anything that is redirected to. */
export function localPath(address: unknown): string | undefined {
  if (typeof address !== "string" || !address.startsWith("/")) return undefined;
  if (!URL.canParse(address, standIn)) return undefined;
  const { origin, pathname, search } = new URL(address, standIn);
  return origin === standIn && !pathname.startsWith("//") ? pathname + search : undefined;
}
