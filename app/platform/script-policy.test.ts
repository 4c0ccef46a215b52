import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { sanitiseHtml } from "./rich-text";
import { approveScripts, secretNonce } from "./script-policy";

test("only the scripts that we marked are approved, and the mark is taken off", () => {
  const { html, policy } = approveScripts(
    `<script>injected()</script><script nonce="guess">guessed()</script><script nonce="${secretNonce}">ours()</script>`,
  );
  expect(policy.match(/sha256-[^']+/g)).toEqual([`sha256-${hash("sha256", "ours()", "base64")}`]);
  expect(html).not.toContain(secretNonce);
});

test("rich text loses scripts, handlers and script addresses", async () => {
  const html = '<p onclick="x()">Hi<script>x()</script> <a href="javascript:x()">there</a></p>';
  expect(await sanitiseHtml(html)).toBe("<p>Hi <a href>there</a></p>");
});
