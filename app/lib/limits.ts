const megabyte = 1024 * 1024;

/** Past one of these, input is refused at once with a message that names it. */
export const limits = {
  bodyBytes: megabyte,
  pictureBytes: 15 * megabyte,
  picturePixels: 50_000_000,
  documentBytes: 20 * megabyte,
  importBytes: 25 * megabyte,
  importUnpackedBytes: 200 * megabyte,
  importRows: 100_000,
  importColumns: 200,
  listLength: 1000,
  /** Loose enough for a classroom behind one router. */
  formsPerMinute: 60,
} as const;

export function formatMegabytes(bytes: number): string {
  return `${Math.floor(bytes / megabyte)} MB`;
}
