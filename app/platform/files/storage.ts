import { join } from "node:path";
import type { Config } from "../config";
import { diskStorage } from "./disk-storage";

/** Where uploads' bytes are kept. Names are made here, never taken from a visitor. */
export interface Storage {
  /** Resolves once the bytes would survive a power cut. */
  write(name: string, bytes: Uint8Array): Promise<void>;
  /** Gives `undefined` where there is no such object. */
  read(name: string): Promise<Blob | undefined>;
  /** Succeeds also where there is no such object. */
  remove(name: string): Promise<void>;
}

export function storageFor({ dataDir }: Pick<Config, "dataDir">): Storage {
  return diskStorage(join(dataDir, "files"));
}
