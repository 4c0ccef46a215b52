import pg from "pg";

export function openPool(url: string, onIdleError: (error: Error) => void): pg.Pool {
  const types = new pg.TypeOverrides();
  // Counts and sums would arrive as text, and a calendar day as midnight in this process's zone.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  types.setTypeParser(pg.types.builtins.DATE, String);

  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 10_000 });
  // Unheard, a dropped connection would end the process; the pool opens a new one when needed.
  pool.on("error", onIdleError);
  pool.on("connect", (client) => client.on("error", onIdleError));
  return pool;
}
