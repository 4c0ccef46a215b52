import type { UploadedFile } from "~/lib/field-spec";
import type { Translated } from "~/lib/locale";
import type { ContentLanguage, Duration, FrameVerdict } from "~/lib/vocabulary";
import type { Json } from "../columns";
import type { CatalogueTables, ListingColumns } from "./catalogue";

/** A path on this site or another site's address, with what was found when it was saved. */
export interface TemplatePreview {
  url: string;
  verdict: FrameVerdict;
}

export interface ProductTables {
  products: ListingColumns & {
    categoryId: number;
    tutorId: number | null;
    languages: Json<ContentLanguage[]>;
    includes: Json<Translated[]>;
    /** One without a key is in content/downloads. */
    file: Json<UploadedFile> | null;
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
