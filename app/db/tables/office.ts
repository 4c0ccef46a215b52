export type OfficeTables = Record<never, never>;
