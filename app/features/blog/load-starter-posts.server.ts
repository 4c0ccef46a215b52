import type { Context } from "~/platform/operation";

export async function loadStarterPosts(_context: Context): Promise<void> {}
