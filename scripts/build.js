import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { compileMessages } from "./messages.js";
import { root, run } from "./prepare.js";

const compressors = { br: promisify(brotliCompress), gz: promisify(gzip) };

/**
 * Writes `.br` and `.gz` twins of a file, so that serving it compressed costs nothing.
 * @param {string} file
 */
async function precompress(file) {
  const bytes = await readFile(file);
  for (const [extension, compress] of Object.entries(compressors)) {
    await writeFile(`${file}.${extension}`, await compress(bytes));
  }
}

await compileMessages();
// Its output shows only if it fails.
run("react-router build", { stdio: "pipe", env: { ...process.env, NODE_ENV: "production" } });

const client = join(root, "build/client");
const files = await readdir(client, { recursive: true });
const texts = files.filter((name) => /\.(js|css|svg|html)$/.test(name));
await Promise.all(texts.map((name) => precompress(join(client, name))));
