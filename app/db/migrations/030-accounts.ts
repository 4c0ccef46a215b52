import type { Db } from "../connection";
import { index, numberedTable, off, partOf, primary, refersTo, required, unique } from "./builders";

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
    .addColumn("phone_number", "text", (column) => column.unique())
    .addColumn("designation", "text", required)
    .addColumn("two_factor_enabled", "boolean", off)
    .addColumn("suspended_at", "timestamptz")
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

  await numberedTable(db, "role_requests")
    .addColumn("user_id", "text", partOf("users"))
    .addColumn("role", "text", required)
    .addColumn("status", "text", required)
    .addColumn("decided_by", "text", (column) => column.references("users.id").onDelete("set null"))
    .addColumn("created_at", "timestamptz", required)
    .addColumn("decided_at", "timestamptz")
    .addUniqueConstraint("role_requests_once", ["user_id", "role"])
    .execute();
  await index(db, "role_requests", "status", "created_at");

  await db.schema
    .createTable("account_links")
    .addColumn("token_hash", "text", primary)
    .addColumn("user_id", "text", partOf("users"))
    .addColumn("purpose", "text", required)
    .addColumn("sent_to", "text")
    .addColumn("expires_at", "timestamptz", required)
    .execute();
  await index(db, "account_links", "user_id");

  await db.schema
    .createTable("authenticators")
    .addColumn("user_id", "text", (column) => partOf("users")(column).primaryKey())
    .addColumn("sealed_secret", "text", required)
    .addColumn("last_period", "integer", required)
    .addColumn("created_at", "timestamptz", required)
    .execute();

  await db.schema
    .createTable("recovery_codes")
    .addColumn("user_id", "text", partOf("users"))
    .addColumn("code_hash", "text", required)
    .addPrimaryKeyConstraint("recovery_codes_key", ["user_id", "code_hash"])
    .execute();
}
