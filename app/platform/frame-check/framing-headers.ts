// Follows the HTML standard for X-Frame-Options, and CSP Level 3 for frame-ancestors.
import type { IncomingHttpHeaders } from "node:http";

/** Whether a browser shows `page`, sent with these headers, in a frame on `parent`. */
export function allowsFraming(headers: IncomingHttpHeaders, page: URL, parent: URL): boolean {
  const sourceLists = valuesOf(headers["content-security-policy"]).flatMap(frameAncestorsOf);
  // Where any policy has frame-ancestors, X-Frame-Options is ignored.
  if (sourceLists.length > 0) {
    return sourceLists.every((sources) => sources.some((source) => admits(source, page, parent)));
  }

  const options = new Set(valuesOf(headers["x-frame-options"]));
  if (options.size > 1) return !["deny", "sameorigin", "allowall"].some((one) => options.has(one));
  return options.has("sameorigin") ? page.origin === parent.origin : !options.has("deny");
}

/** A repeated header means the same as one with commas. */
function valuesOf(header: string | string[] = []): string[] {
  const values = [header].flat().flatMap((line) => line.split(","));
  return values.map((value) => value.trim().toLowerCase());
}

/** The sources of a policy's first frame-ancestors, as a list of one or none. */
function frameAncestorsOf(policy: string): string[][] {
  const directives = policy.split(";").map((directive) => directive.trim().split(/\s+/));
  const found = directives.find(([name]) => name === "frame-ancestors");
  return found ? [found.slice(1)] : [];
}

/** A parent is known by its origin alone, so a source with a longer path than "/" admits none. */
const hostSource = /^(?:([a-z][a-z\d+.-]*:)\/\/)?(\*|(?:\*\.)?[a-z\d.-]+)(?::(\*|\d+))?\/?$/;

function admits(source: string, page: URL, parent: URL): boolean {
  if (source === "*") return true;
  if (source === "'self'") return page.origin === parent.origin;
  if (source.endsWith(":")) return schemeAdmits(source, parent);

  const [, scheme = page.protocol, host, port] = hostSource.exec(source) ?? [];
  if (!host || !schemeAdmits(scheme, parent)) return false;
  const hostMatches = host.startsWith("*")
    ? parent.hostname.endsWith(host.slice(1))
    : parent.hostname === host;
  return hostMatches && portAdmits(port, parent);
}

function schemeAdmits(scheme: string, parent: URL): boolean {
  return scheme === parent.protocol || (scheme === "http:" && parent.protocol === "https:");
}

function portAdmits(port: string | undefined, parent: URL): boolean {
  if (port === undefined) return parent.port === "";
  const usual = parent.protocol === "https:" ? 443 : 80;
  return port === "*" || Number(port) === Number(parent.port || usual);
}
