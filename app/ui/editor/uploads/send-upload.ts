import type { FormFailure } from "~/lib/form-failure";
import { formatMegabytes } from "~/lib/limits";
import { type HeldUploadKind, uploadKinds } from "~/lib/uploads";
import { m } from "~/paraglide/messages.js";

/** What the operations `upload-picture` and `upload-download` give. */
export interface Uploaded {
  picture: { address: string };
  download: { key: string; name: string; bytes: number };
}

interface Watcher {
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

/** The file itself is at fault, so there is no use in sending it again. */
export class RefusedFile extends Error {}

/** Rejects with an error whose message is for the person. Unlike fetch, it can report progress. */
export function sendUpload<Kind extends HeldUploadKind>(
  kind: Kind,
  file: File,
  { signal, onProgress }: Watcher,
): Promise<Uploaded[Kind]> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const { maxBytes } = uploadKinds[kind];
    if (file.size > maxBytes) {
      throw new RefusedFile(m.upload_too_large({ limit: formatMegabytes(maxBytes) }));
    }

    const request = new XMLHttpRequest();
    request.open("POST", `/api/v1/upload-${kind}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () =>
      request.response?.success
        ? resolve(request.response.data)
        : reject(errorOf(request.status, request.response));
    signal.addEventListener("abort", () => request.abort());

    const body = new FormData();
    body.set("file", file);
    request.send(body);
  });
}

function errorOf(status: number, failure: FormFailure | null): Error {
  if (status === 0) return new Error("The connection was lost. Check it, then try again.");
  if (status === 401)
    return new Error("Your login has expired. Log in from another tab, then try again.");
  if (failure?.errors.file) return new RefusedFile(failure.errors.file[0]);
  if (failure) return new Error(failure.message);
  // An answer that is not JSON comes from a proxy in front of the site.
  if (status === 413)
    return new RefusedFile("The web server in front of this site refuses files of this size.");
  return new Error(`The server could not be reached (error ${status}). Try again in a minute.`);
}
