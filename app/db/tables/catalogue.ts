import type { Generated } from "kysely";
import type { Tint } from "~/lib/covers";
import type { Translated } from "~/lib/locale";
import type { ContentLanguage, CourseLevel, CourseMode, Duration, Status } from "~/lib/vocabulary";
import type { Json } from "../columns";

/** What everything that is listed and sold has in common. */
export interface ListingColumns {
  id: Generated<number>;
  status: Status;
  position: number;
  searchText: string;
  /** Including GST. */
  pricePaise: number;
  icon: string;
  /** Without one, the generated cover shows. */
  picture: string | null;
  updatedAt: Date;
  title: Json<Translated>;
  summary: Json<Translated>;
  /** Sanitised HTML. */
  description: Json<Translated>;
}

export interface CatalogueTables {
  categories: {
    id: Generated<number>;
    slug: string;
    name: Json<Translated>;
    tint: Tint;
    position: number;
    searchText: string;
  };
  /** The public profile of someone who teaches. */
  tutors: {
    id: Generated<number>;
    personId: number | null;
    searchText: string;
    name: Json<Translated>;
    headline: Json<Translated>;
    bio: Json<Translated>;
    picture: string | null;
    sample: Generated<boolean>;
  };
  courses: ListingColumns & {
    categoryId: number;
    tutorId: number | null;
    languages: Json<ContentLanguage[]>;
    level: CourseLevel;
    mode: CourseMode;
    duration: Json<Duration>;
    /** How long an enrolment lasts; `null` for no deadline. */
    accessDays: number | null;
    hasCertificate: boolean;
    projects: number;
    skills: Json<string[]>;
    highlights: Json<Translated[]>;
    faqs: Json<{ question: Translated; answer: Translated }[]>;
  };
  sections: {
    id: Generated<number>;
    courseId: number;
    position: number;
    title: Json<Translated>;
    period: Json<Translated> | null;
    summary: Json<Translated> | null;
  };
  lessons: {
    id: Generated<number>;
    sectionId: number;
    position: number;
    title: Json<Translated>;
    minutes: number;
    isPreview: Generated<boolean>;
    /** Sanitised HTML. */
    body: Json<Translated> | null;
  };
  packages: ListingColumns & { categoryId: number };
  packageCourses: { packageId: number; courseId: number; position: number };
}
