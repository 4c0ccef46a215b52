import type { Context } from "~/platform/operation";

export async function loadStarterProducts(_context: Context): Promise<void> {}
