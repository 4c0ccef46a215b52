import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

const program = `
  const { parentPort, workerData: { file, name, bytes } } = require("node:worker_threads");
  const library = require(file);
  Promise.resolve((library[name] ?? library)(Buffer.from(bytes)))
    .then((result) => parentPort.postMessage(result));`;

/**
 * Calls a library's function on a file's bytes in a thread of its own. Such a call can take
 * seconds, or more memory than there is, and neither may stop the site.
 */
export async function readOffThread<Result>(library: string, name: string, bytes: Uint8Array) {
  const worker = new Worker(program, {
    eval: true,
    workerData: { file: createRequire(import.meta.url).resolve(library), name, bytes },
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  try {
    const [result] = await once(worker, "message");
    return result as Result;
  } finally {
    await worker.terminate();
  }
}
