import { secretNonce } from "./script-policy";

/** Runs in the browser: once the page has been painted, it lets loose what `deferScripts` held. */
const release = `
const start = () => {
  for (const link of document.querySelectorAll("link[rel=held]")) link.rel = "modulepreload";
  const held = document.querySelector("script[type=held]");
  held?.replaceWith(Object.assign(document.createElement("script"), { type: "module", text: held.text }));
};
new PerformanceObserver(() => setTimeout(start)).observe({ type: "paint", buffered: true });
// A tab in the background is never painted.
addEventListener("load", () => setTimeout(start, 500));
`.replace(/^\s*\/\/.*|\n\s*/gm, "");

/**
 * Holds back the page's scripts until its first paint. It reads and works without them, so on a
 * slow line they should not take the bandwidth from its styles and its font.
 */
export function deferScripts(page: string): string {
  const mark = `nonce="${secretNonce}"`;
  return page
    .replaceAll('<link rel="modulepreload"', '<link rel="held"')
    .replace(`<script ${mark} type="module"`, `<script ${mark} type="held"`)
    .replace("</body>", `<script ${mark}>{${release}}</script></body>`);
}
