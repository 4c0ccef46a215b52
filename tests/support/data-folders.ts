// A fresh site for each test, copied from one that was prepared once. With TEST_DATABASE_URL set
// to a PostgreSQL server, each has a database there as well.
import { randomBytes } from "node:crypto";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

const server = process.env.TEST_DATABASE_URL;

async function onServer(statement) {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Gives the settings of a new site, and a function that removes it. */
export async function createDataFolder({ empty = false } = {}) {
  const template = empty ? undefined : JSON.parse(process.env.TEST_TEMPLATE);
  const folder = await mkdtemp(join(tmpdir(), "pathshala-test-"));
  const database = `pathshala_test_${randomBytes(6).toString("hex")}`;
  if (template) await cp(template.folder, folder, { recursive: true });
  if (server)
    await onServer(`create database ${database} template ${template?.database ?? "template0"}`);

  return {
    folder,
    database,
    settings: {
      DATA_DIR: folder,
      DATABASE_URL: server ? Object.assign(new URL(server), { pathname: database }).href : "",
    },
    async remove() {
      if (server) await onServer(`drop database ${database} with (force)`);
      await rm(folder, { recursive: true });
    },
  };
}
