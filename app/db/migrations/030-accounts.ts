import type { Db } from "../connection";
import { index, off, partOf, primary, refersTo, required, unique } from "./builders";

/** The columns that Better Auth expects of each of its tables. */
function authTable(db: Db, name: string) {
  return db.schema
    .createTable(name)
    .addColumn("id", "text", primary)
    .addColumn("created_at", "timestamptz", required)
    .addColumn("updated_at", "timestamptz", required);
}

export async function up(db: Db): Promise<void> {
  await authTable(db, "users")
    .addColumn("person_id", "integer", (column) => refersTo("people")(column).unique())
    .addColumn("name", "text", required)
    .addColumn("email", "text", unique)
    .addColumn("email_verified", "boolean", off)
    .addColumn("image", "text")
    .execute();

  await authTable(db, "sessions")
    .addColumn("user_id", "text", partOf("users"))
    .addColumn("token", "text", unique)
    .addColumn("expires_at", "timestamptz", required)
    .addColumn("ip_address", "text")
    .addColumn("user_agent", "text")
    .execute();
  await index(db, "sessions", "user_id");

  await authTable(db, "credentials")
    .addColumn("user_id", "text", partOf("users"))
    .addColumn("account_id", "text", required)
    .addColumn("provider_id", "text", required)
    .addColumn("password", "text")
    .execute();
  await index(db, "credentials", "user_id");

  await authTable(db, "verifications")
    .addColumn("identifier", "text", required)
    .addColumn("value", "text", required)
    .addColumn("expires_at", "timestamptz", required)
    .execute();
  await index(db, "verifications", "identifier");

  await db.schema
    .createTable("user_roles")
    .addColumn("user_id", "text", partOf("users"))
    .addColumn("role", "text", required)
    .addPrimaryKeyConstraint("user_roles_key", ["user_id", "role"])
    .execute();
  await index(db, "user_roles", "role");
}
