import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import settings from "../project.inlang/settings.json";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const list = (path) => readdirSync(new URL(`../${path}`, import.meta.url), { recursive: true });
const files = list("messages/en");
const messagesIn = (locale, file) => JSON.parse(read(`messages/${locale}/${file}`));
const allKeys = files.flatMap((file) => Object.keys(messagesIn("en", file)));

const textOf = (message) =>
  typeof message === "string" ? message : Object.values(message[0].match).join(" ");
const placeholders = (message) => [...new Set(textOf(message).match(/\{\w+\}/g))].sort();

/** Names that Hindi writes as English does. */
const keptInLatin =
  /^(WhatsApp|UI\/UX|SEO|SMM|PAN|IFSC|RSS|Atom|Python|Laravel|Node\.js|[^a-z]|\{\w+\})+$/i;

test.each(files)("%s has every message in Hindi, with the same placeholders", (file) => {
  const [english, hindi] = [messagesIn("en", file), messagesIn("hi", file)];
  expect(Object.keys(hindi).sort()).toEqual(Object.keys(english).sort());
  for (const [key, message] of Object.entries(hindi)) {
    expect(placeholders(message), key).toEqual(placeholders(english[key]));
    expect(/[\u0900-\u097f]/.test(textOf(message)) || keptInLatin.test(textOf(message)), key).toBe(
      true,
    );
  }
});

test("every file of messages is compiled, and no key stands in two", () => {
  const compiled = settings["plugin.inlang.messageFormat"].pathPattern.map((path) =>
    path.split("/").at(-1),
  );
  expect(compiled.toSorted()).toEqual(files.toSorted());
  expect(allKeys.filter((key, place) => allKeys.indexOf(key) !== place)).toEqual([]);
});

test("every message is used", () => {
  const sources = ["app", "server"].flatMap((folder) =>
    list(folder)
      .filter((name) => /\.tsx?$/.test(name) && !name.startsWith("paraglide"))
      .map((name) => read(`${folder}/${name}`)),
  );
  const used = new Set(sources.join().match(/(?<=\bm\s*\.)\w+/g));
  expect(allKeys.filter((key) => !used.has(key))).toEqual([]);
});
