import { pipeline } from "node:stream/promises";
import { internalCaller } from "~/platform/caller";
import { perform } from "~/platform/perform";
import { csvStreams } from "~/workflows/export-table.server";
import { openSite } from "../open-site";

export async function exportCsv(kind: string | undefined): Promise<void> {
  const app = await openSite();
  try {
    const { csv } = await perform(csvStreams.whole, { table: kind }, internalCaller(app));
    await pipeline(csv, process.stdout);
  } catch (error) {
    // The reader has had enough, as `head` does.
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  } finally {
    await app.close();
  }
}
