import type { Status } from "~/lib/vocabulary";
import type { Context } from "../operation";
import type { Editable } from "./editable";

interface Placing {
  status?: Status;
  /** The id by which other starter files know it. */
  expectedId?: number;
}

/** Adds stored values as the editor would, for starter content and imports. It gives the id. */
export async function addItem(
  context: Context,
  { name, store }: Editable,
  value: Record<string, unknown>,
  { status, expectedId }: Placing = {},
): Promise<number> {
  const whole = { ...store.initial?.(context), ...value };
  const id = await store.write(context, undefined, whole, await store.prepare?.(whole, context));
  if (expectedId && id !== expectedId) {
    throw new Error(`Number the starter ${name} from 1, in order: ${expectedId} should be ${id}`);
  }
  if (status) await store.setStatus?.(context, id, status);
  return id;
}
