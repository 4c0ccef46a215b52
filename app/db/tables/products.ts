import type { Translated } from "~/lib/locale";
import type { ContentLanguage, Duration, FrameVerdict } from "~/lib/vocabulary";
import type { Json } from "../columns";
import type { CatalogueTables, ListingColumns } from "./catalogue";

/** `store` says where the bytes are: a `starter` file is in content/downloads. */
export interface ProductFile {
  store: "starter";
  name: string;
}

/** A path on this site or another site's address, with what was found when it was saved. */
export interface TemplatePreview {
  url: string;
  verdict: FrameVerdict;
}

export interface ProductTables {
  products: ListingColumns & {
    categoryId: number;
    tutorId: number;
    languages: Json<ContentLanguage[]>;
    includes: Json<Translated[]>;
    file: Json<ProductFile> | null;
  };
  templateCategories: CatalogueTables["categories"];
  templates: ListingColumns & {
    categoryId: number;
    languages: Json<ContentLanguage[]>;
    themes: number;
    /** How long it takes to make a client's site from it. */
    delivery: Json<Duration>;
    hasAgreement: boolean;
    preview: Json<TemplatePreview> | null;
  };
}
