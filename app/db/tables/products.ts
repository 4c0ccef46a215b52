export type ProductTables = Record<never, never>;
