import { createInflateRaw } from "node:zlib";
import { formatMegabytes, limits } from "~/lib/limits";
import { readOffThread } from "./read-off-thread";
import { type Sheet, unreadable } from "./read-sheet";

type Cell = string | number | boolean | Date | null;

const partSignature = Buffer.from("PK\x03\x04", "latin1");
const mostParts = 5000;

export const isZip = (bytes: Buffer) => bytes.subarray(0, 4).equals(partSignature);

const tooLargeInside = () =>
  unreadable(
    `The workbook unpacks to more than ${formatMegabytes(limits.importUnpackedBytes)}. Copy the rows into a new one, or save them as CSV UTF-8.`,
  );

async function inflatedSize(packed: Buffer, enough: number): Promise<number> {
  let size = 0;
  try {
    for await (const chunk of createInflateRaw({ chunkSize: 256 * 1024 }).end(packed)) {
      size += chunk.length;
      if (size > enough) break;
    }
  } catch {
    // A part that is stored as it is, or damage, which the reader reports.
  }
  return size;
}

/** The reader unpacks everything into memory, and the sizes that an archive declares may be false. */
async function refuseLargeContents(bytes: Buffer): Promise<void> {
  let room: number = limits.importUnpackedBytes;
  let parts = 0;
  for (let at = 0; at >= 0 && at + 30 < bytes.length; at = bytes.indexOf(partSignature, at + 4)) {
    const start = at + 30 + bytes.readUInt16LE(at + 26) + bytes.readUInt16LE(at + 28);
    room -= await inflatedSize(bytes.subarray(start), room);
    if (room < 0 || ++parts > mostParts) throw tooLargeInside();
  }
}

function textOf(cell: Cell): string {
  // Fifteen digits are all that a spreadsheet keeps; the rest is noise from its arithmetic.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  if (!(cell instanceof Date)) return String(cell ?? "").trim();
  // A cell's time has no zone. The reader gives it as UTC, at times a millisecond short.
  const clock = new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON() ?? "#VALUE!";
  return clock.slice(0, 19).replace("T00:00:00", "").replace("T", " ");
}

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  await refuseLargeContents(bytes);
  const sheets = await readOffThread<{ sheet: string; data: Cell[][] }[]>(
    "read-excel-file/node",
    "default",
    bytes,
  ).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ERR_WORKER_OUT_OF_MEMORY") throw tooLargeInside();
    throw unreadable(
      "The file is damaged, or is no xlsx workbook. Save it again as xlsx or CSV UTF-8.",
    );
  });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data
      .map((cells, index) => ({ number: index + 1, cells: cells.map(textOf) }))
      .filter(({ cells }) => cells.some(Boolean)),
  }));
}
