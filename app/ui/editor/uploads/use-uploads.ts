import { useEffect, useRef, useState } from "react";
import type { HeldUploadKind } from "~/lib/uploads";
import { useLatest } from "../use-latest";
import { sendUpload, type Uploaded } from "./send-upload";

export interface Upload {
  id: number;
  file: File;
  /** How much has been sent, from 0 to 1. */
  share: number;
  failure?: Error;
  controller: AbortController;
}

/**
 * Sends files one after another, so that they arrive in the order chosen. One that fails stays in
 * the list with its cause; so does one whose `onUploaded` throws.
 */
export function useUploads<Kind extends HeldUploadKind>(
  kind: Kind,
  onUploaded: (uploaded: Uploaded[Kind], file: File) => void | Promise<void>,
) {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const queue = useRef({ lastId: 0, done: Promise.resolve() });
  const latest = useLatest({ uploads, onUploaded });

  useEffect(
    () => () => {
      for (const { controller } of latest.current.uploads) controller.abort();
    },
    [latest],
  );

  function dismiss({ id, controller }: Upload) {
    controller.abort();
    setUploads((all) => all.filter((other) => other.id !== id));
  }

  async function send(upload: Upload) {
    const { id, file, controller } = upload;
    const update = (change: Partial<Upload>) =>
      setUploads((all) => all.map((other) => (other.id === id ? { ...other, ...change } : other)));
    try {
      const onProgress = (share: number) => update({ share });
      const uploaded = await sendUpload(kind, file, { signal: controller.signal, onProgress });
      await latest.current.onUploaded(uploaded, file);
      dismiss(upload);
    } catch (error) {
      update({ failure: error as Error });
    }
  }

  function add(file: File) {
    const upload = {
      id: ++queue.current.lastId,
      file,
      share: 0,
      controller: new AbortController(),
    };
    setUploads((all) => [...all, upload]);
    queue.current.done = queue.current.done.then(() => send(upload));
  }

  return { uploads, add, dismiss, isBusy: uploads.some(({ failure }) => !failure) };
}
