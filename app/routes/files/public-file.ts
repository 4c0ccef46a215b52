import { publicCaching } from "~/platform/public-caching";

/** A generated text file that is the same for everyone, so that the page cache keeps it. */
export function publicFile(body: string, type: string): Response {
  return new Response(body, {
    headers: { "content-type": `${type}; charset=utf-8`, "cache-control": publicCaching },
  });
}
