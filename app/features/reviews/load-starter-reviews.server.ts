import type { Context } from "~/platform/operation";

export async function loadStarterReviews(_context: Context): Promise<void> {}
