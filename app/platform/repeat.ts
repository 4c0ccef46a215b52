import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "./log";

/**
 * Runs background work again and again, never two rounds at once, whether or not a round fails.
 * The returned function stops it, after the round in progress.
 */
export function repeat(
  { name, everyMs, log }: { name: string; everyMs: number; log: Logger },
  work: (stopping: AbortSignal) => Promise<unknown>,
): () => Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;

  const running = (async () => {
    while (!signal.aborted) {
      await work(signal).catch((err: unknown) => log.error({ err }, `${name} failed`));
      await sleep(everyMs, undefined, { signal }).catch(() => {});
    }
  })();

  return () => {
    controller.abort();
    return running;
  };
}
