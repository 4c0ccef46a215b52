import { parseBody } from "hono/utils/body";
import { AppError } from "~/lib/errors";
import { formatMegabytes, limits } from "~/lib/limits";
import { m } from "~/paraglide/messages.js";

export type RawInput = Record<string, unknown>;

/** A name that is repeated gives a list, and one that is left blank is absent. */
export function readQuery(parameters: URLSearchParams): RawInput {
  return Object.fromEntries(
    [...new Set(parameters.keys())].flatMap((name) => {
      const values = parameters.getAll(name).filter(Boolean);
      return values.length === 0 ? [] : [[name, values.length > 1 ? values : values[0]]];
    }),
  );
}

/** Reads a form or a JSON object. In a form, `title.hi` nests and a repeated name gives a list. */
export async function readBody(request: Request, maxBytes = limits.bodyBytes): Promise<RawInput> {
  const body = await readBytes(request, maxBytes);
  if (body.size === 0) return {};
  try {
    const type = request.headers.get("content-type") ?? "";
    if (/^(multipart\/form-data|application\/x-www-form-urlencoded)/i.test(type)) {
      const form = new Request(request.url, { method: "POST", headers: request.headers, body });
      return await parseBody(form, { all: true, dot: true });
    }
    const value: unknown = JSON.parse(await body.text());
    if (value && typeof value === "object") return value as RawInput;
  } catch {
    // Reported below, like JSON that is not an object.
  }
  throw new AppError("malformed");
}

async function readBytes(request: Request, maxBytes: number): Promise<Blob> {
  const tooLarge = () =>
    new AppError("too_large", {
      message: m.error_over_limit({ limit: formatMegabytes(maxBytes) }),
    });
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge();

  const chunks: BlobPart[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  // A body that breaks off, as a cancelled upload does, is no fault of the server's.
  const read = () => reader?.read().catch(() => Promise.reject(new AppError("malformed")));
  for (let part = await read(); part && !part.done; part = await read()) {
    size += part.value.length;
    if (size > maxBytes) throw tooLarge();
    chunks.push(part.value);
  }
  return new Blob(chunks);
}
