import { existsSync, openAsBlob } from "node:fs";
import { mkdir, open, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Storage } from "./storage";

export function diskStorage(folder: string): Storage {
  return {
    // Nothing refers to a file until it is written whole, so it needs no temporary name.
    async write(name, bytes) {
      const isFirst = await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(join(folder, name), bytes, { mode: 0o600, flag: "wx", flush: true });
      await flushEntries(folder);
      if (isFirst) await flushEntries(dirname(folder));
    },
    async read(name) {
      const path = join(folder, name);
      return existsSync(path) ? openAsBlob(path) : undefined;
    },
    remove: (name) => rm(join(folder, name), { force: true }),
  };
}

/** A flushed file can still vanish with its folder's list of names. Windows has no such call. */
async function flushEntries(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}
