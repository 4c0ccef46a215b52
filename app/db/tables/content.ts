import type { Generated } from "kysely";
import type { Status } from "~/lib/vocabulary";
import type { Json } from "../columns";

export interface ContentTables {
  /** The items of every collection. What `data` holds is declared in features/content/collections. */
  collectionItems: {
    id: Generated<number>;
    collection: string;
    position: number;
    status: Status;
    sample: Generated<boolean>;
    data: Json<Record<string, unknown>>;
    updatedAt: Date;
  };
}
