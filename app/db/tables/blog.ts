import type { Generated } from "kysely";
import type { Tint } from "~/lib/covers";
import type { Translated } from "~/lib/locale";
import type { Status } from "~/lib/vocabulary";
import type { Json } from "../columns";

export interface BlogTables {
  posts: {
    id: Generated<number>;
    /** Follows the title until `wasPublished`, so that links outlive a change of title. */
    slug: string;
    status: Exclude<Status, "coming_soon">;
    wasPublished: Generated<boolean>;
    /** A published post shows from this moment on. */
    publishedAt: Date;
    updatedAt: Date;
    icon: string;
    tint: Tint;
    /** Without one, the generated cover shows. */
    picture: string | null;
    title: Json<Translated>;
    summary: Json<Translated>;
    /** Sanitised HTML. */
    body: Json<Translated>;
  };
  tags: { id: Generated<number>; slug: string; name: Json<Translated> };
  postTags: { postId: number; tagId: number };
}
