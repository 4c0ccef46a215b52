import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { z } from "zod";

const { resolve } = createRequire(import.meta.url);

/** A path inside this package, wherever it is installed and whatever the working folder. */
export function shippedPath(...parts: string[]): string {
  return join(dirname(resolve("pathshala/package.json")), ...parts);
}

/** Reads and checks one YAML file under `content/`. */
export async function readContentFile<Schema extends z.ZodType>(name: string, schema: Schema) {
  const { parse } = await import("yaml");
  const parsed = await schema.safeParseAsync(
    parse(await readFile(shippedPath("content", name), "utf8")),
  );
  if (!parsed.success) throw new Error(`content/${name}\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

/** Reads every file of a folder under `content/`, in the order of their names. */
export async function readContentFolder<Schema extends z.ZodType>(folder: string, schema: Schema) {
  const names = (await readdir(shippedPath("content", folder))).sort();
  return Promise.all(names.map((name) => readContentFile(join(folder, name), schema)));
}
