// Better Auth needs an email, so a login by phone alone has a random one that can never exist.
const placeholderDomain = "@phone.invalid";

export const placeholderEmail = () => crypto.randomUUID() + placeholderDomain;

/** A login's email, or `null` if it has none. */
export function realEmail(stored: string): string | null {
  return stored.endsWith(placeholderDomain) ? null : stored;
}
