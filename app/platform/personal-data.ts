import type { Tables } from "~/db/tables";
import type { Context } from "./operation";

/** The person whose data is asked for. */
export interface DataSubject {
  personId: number;
  /** A lead may have no login. */
  userId: string | null;
  /**
   * Their email once they have proved it theirs. What was sent under an email without a
   * login is theirs by this alone: anyone can type an address or a phone number.
   */
  confirmedEmail: string | null;
}

/** What one feature holds on people. List it in `workflows/personal-data.server.ts`. */
export interface PersonalData {
  /** The tables that it answers for. A test finds those that nothing answers for. */
  tables: (keyof Tables)[];
  /** Its sections of the person's download: nothing of anyone else, and no secret. */
  export(context: Context, subject: DataSubject): Promise<Record<string, unknown>>;
  /** Why the person cannot be erased yet, in words for them, if there is a reason. */
  obstacle?(context: Context, subject: DataSubject): Promise<string | undefined>;
  erase(context: Context, subject: DataSubject): Promise<void>;
}
