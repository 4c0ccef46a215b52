import { extname } from "node:path";
import { pictureKey } from "~/lib/uploads";
import type { App } from "../app";
import type { Caller } from "../caller";
import type { ContextFor } from "../operation";
import { issueTicket, readTicket } from "../tickets";
import { storageFor } from "./storage";

interface Ticket {
  key: string;
  /** What the download is called, without an extension. */
  saveAs: string;
}

/** Were a browser ever to show an upload as a page, it could run and load nothing. */
const inertPolicy = { "content-security-policy": "sandbox; default-src 'none'" };

const missing = () => new Response("Not found", { status: 404 });

/** A file that is kept, or is still waiting to be. */
function liveFile({ db }: App, key: string) {
  return db
    .selectFrom("files")
    .select(["objects", "contentType", "isPublic", "discardAt"])
    .where("key", "=", key)
    .where((eb) => eb("discardAt", "is", null).or("discardAt", ">", new Date()))
    .executeTakeFirst();
}

async function send({ config }: App, name: string, headers: Record<string, string>) {
  const blob = await storageFor(config).read(name);
  if (!blob) return missing();
  const length = { "content-length": String(blob.size) };
  return new Response(blob.stream(), { headers: { ...inertPolicy, ...length, ...headers } });
}

/**
 * A changed picture gets a new key, so an address may be cached for good. Until it is saved, only
 * whoever uploaded it knows its address.
 */
export async function sendPicture(app: App, name: string): Promise<Response> {
  const key = pictureKey(name);
  const file = key ? await liveFile(app, key) : undefined;
  if (!file?.isPublic || !file.objects.includes(name)) return missing();
  return send(app, name, {
    "content-type": file.contentType,
    "cache-control": file.discardAt ? "no-store" : "public, max-age=31536000, immutable",
    // Streams it past the page cache, where a discarded picture would live on.
    "content-disposition": "inline",
  });
}

/**
 * For an operation that has decided that its actor may have a file: an address that downloads it,
 * for a minute and for that login alone.
 */
export function privateLink(context: ContextFor<"signed-in">, key: string, saveAs: string): string {
  return `/files/download?ticket=${issueTicket(context, "file", { key, saveAs } satisfies Ticket)}`;
}

export async function sendPrivateFile(caller: Caller, sealedTicket: string): Promise<Response> {
  const { app } = caller;
  const actor = await caller.actor();
  const ticket =
    actor &&
    readTicket<Ticket>({ config: app.config, now: new Date(), actor }, "file", sealedTicket);
  const file = ticket ? await liveFile(app, ticket.key) : undefined;
  const name = file?.objects.at(-1);
  if (!ticket || !file || !name) return missing();
  return send(app, name, {
    "content-type": file.contentType,
    ...asDownload(ticket.saveAs + extname(name)),
  });
}

/** For a file that anyone may have. The caller has decided that this is one. */
export async function sendDownload(app: App, key: string, fileName: string): Promise<Response> {
  const file = await liveFile(app, key);
  const name = file?.objects.at(-1);
  if (!file || !name) return missing();
  return send(app, name, { "content-type": file.contentType, ...asDownload(fileName) });
}

/** The header that makes a browser save a response, under a name in any script. */
export function asDownload(fileName: string) {
  const encoded = encodeURIComponent(fileName).replace(/['()*]/g, "_");
  return { "content-disposition": `attachment; filename*=UTF-8''${encoded}` };
}

export function sendJsonFile(fileName: string, value: unknown): Response {
  return new Response(JSON.stringify(value, null, 2), {
    headers: { "content-type": "application/json", ...asDownload(fileName) },
  });
}
