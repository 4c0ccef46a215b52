import type { Generated } from "kysely";
import type { Translated } from "~/lib/locale";
import type { Json } from "../columns";

export interface ReviewTables {
  /** Opinions with stars, and nothing else: whatever is a row here can count in a rating. */
  reviews: {
    id: Generated<number>;
    /** A sample has no author. */
    personId: number | null;
    /** `null` for a review of the company. */
    courseId: number | null;
    status: "pending" | "approved" | "rejected";
    sample: Generated<boolean>;
    /** 1 to 5. */
    rating: number;
    writtenAt: Date;
    searchText: string;
    name: Json<Translated>;
    text: Json<Translated>;
  };
}
