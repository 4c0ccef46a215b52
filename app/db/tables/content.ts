import type { Generated } from "kysely";
import type { FormValue } from "~/lib/field-spec";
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
    searchText: Generated<string>;
    data: Json<Record<string, unknown>>;
    updatedAt: Date;
  };
  /** What staff have asked to see on its public page before visitors do. */
  previews: {
    id: Generated<number>;
    kind: string;
    itemId: number | null;
    /** The unsaved form, if there is one, and what its store prepared from it. */
    changes: Json<{ value?: FormValue; prepared?: unknown }>;
    expiresAt: Date;
  };
}
