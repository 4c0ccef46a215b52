import type { Generated } from "kysely";
import type { Json } from "../columns";

export type ImportStep = "mapping" | "checking" | "checked" | "writing" | "done" | "closed";
export type RowOutcome = "new" | "known" | "bad";

export interface RowProblem {
  /** The header in the file. Absent where the whole row is at fault. */
  column?: string;
  value?: string;
  cause: string;
}

export interface ImportTables {
  imports: {
    id: Generated<number>;
    kind: "leads" | "students" | "courses";
    fileName: string;
    sheet: string | null;
    /** The private file with its rows. The command line has none, nor has an import that is over. */
    fileKey: string | null;
    /** Otherwise it came from the command line. */
    isUpload: boolean;
    step: ImportStep;
    /** The file's columns, each with the field that it is read as. */
    columns: Json<{ header: string; samples: string[]; field: string | null }[]>;
    totalRows: number;
    /** These three are of the dry run until writing starts, and from then of what was written. */
    newRows: Generated<number>;
    knownRows: Generated<number>;
    badRows: Generated<number>;
    isWritten: Generated<boolean>;
    hasFailed: Generated<boolean>;
    /** Changes with each claim and each order from staff, which stops whoever worked on it before. */
    turn: Generated<number>;
    /** Renewed with every chunk. Once it has passed, no process is at work on the import. */
    claimedUntil: Date | null;
    createdAt: Date;
    updatedAt: Date;
  };
  /** Every row of a dry run, and the skipped rows of a real one. Kept for a day. */
  importRows: {
    importId: number;
    outcome: RowOutcome;
    rowNumber: number;
    summary: string;
    problems: Json<RowProblem[]>;
  };
}
