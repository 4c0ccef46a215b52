import type { Generated } from "kysely";
import type { Translated } from "~/lib/locale";
import type { Status } from "~/lib/vocabulary";
import type { Json } from "../columns";

export interface CompanyTables {
  branches: {
    id: Generated<number>;
    status: Exclude<Status, "coming_soon">;
    city: Json<Translated>;
    address: Json<Translated>;
    phone: string;
    emails: Json<string[]>;
    latitude: number | null;
    longitude: number | null;
    isMain: Generated<boolean>;
    sample: Generated<boolean>;
    position: number;
  };
}
