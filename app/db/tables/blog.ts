export type BlogTables = Record<never, never>;
