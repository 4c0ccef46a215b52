// An upload is read once. What is kept, privately, is the table that was found in it.
import { newFileKey, stageFile } from "~/platform/files/lifecycle";
import { storageFor } from "~/platform/files/storage";
import type { Context } from "~/platform/operation";
import type { Table } from "~/platform/tables/read-table";

const nameOf = (key: string) => `${key}.json`;

export async function stageTable(context: Context, table: Table): Promise<string> {
  const key = newFileKey();
  const objects = [{ name: nameOf(key), bytes: Buffer.from(JSON.stringify(table)) }];
  await stageFile(context, { key, contentType: "application/json", isPublic: false, objects });
  return key;
}

export async function readStoredTable({ config }: Context, key: string | null): Promise<Table> {
  const stored = key && (await storageFor(config).read(nameOf(key)));
  if (!stored) throw new Error("The file of an import is missing");
  return JSON.parse(await stored.text());
}
