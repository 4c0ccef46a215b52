import { createHash, randomBytes } from "node:crypto";

/**
 * Marks the inline scripts that React writes. It never leaves the process: a cached page cannot
 * carry a nonce, and hashing every inline script would approve an injected one.
 */
export const secretNonce = randomBytes(18).toString("hex");

const marker = ` nonce="${secretNonce}"`;
const markedScript = new RegExp(`<script[^>]*${marker}[^>]*>([^]*?)</script>`, "g");

export function contentSecurityPolicy(scriptSources: string[] = []): string {
  return [
    "default-src 'self'",
    ["script-src 'self'", ...scriptSources].join(" "),
    // Vite adds styles and opens a socket of its own while developing.
    import.meta.env.DEV ? "style-src 'self' 'unsafe-inline'" : "style-src 'self'",
    import.meta.env.DEV ? "connect-src 'self' ws:" : "connect-src 'self'",
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    // Videos, maps and template previews are other sites, framed once the visitor asks.
    "frame-src 'self' https:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join("; ");
}

/** Takes the marks off a rendered page, and gives the policy that allows the marked scripts only. */
export function approveScripts(page: string): { html: string; policy: string } {
  const hashes = [...page.matchAll(markedScript)].map(
    ([, source = ""]) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`,
  );
  return { html: page.replaceAll(marker, ""), policy: contentSecurityPolicy(hashes) };
}
