import { z } from "zod";
import { type OutputOf, query } from "~/platform/operation";
import { readCollection, readSingle } from "../collection.server";
import { faqs } from "../collections/faqs.server";
import {
  homeRating,
  homeTexts,
  lifeTiles,
  partners,
  partnersPanel,
  works,
} from "../collections/home.server";
import { readCategoryRows, readFeaturedCourse, readPopularTabs } from "./home-courses.server";
import { toVideo } from "./video-fields.server";

export const getHomePage = query({
  name: "get-home-page",
  summary: "The texts, courses, questions, partners and works on the home page",
  access: "public",
  input: z.object({}),
  remember: true,
  async run(_input, context) {
    const texts = await readSingle(context, homeTexts);
    return {
      meta: texts && {
        title: texts.title,
        description: texts.description,
        keywords: texts.keywords,
      },
      hero: texts && { phrases: texts.phrases, lead: texts.lead },
      invitation: texts && { title: texts.invitationTitle, text: texts.invitationText },
      video: texts && toVideo(texts),
      statedRating: await readSingle(context, homeRating),
      popular: await readPopularTabs(context),
      categories: await readCategoryRows(context),
      featured: await readFeaturedCourse(context, texts?.featuredCourse),
      tiles: await readCollection(context, lifeTiles),
      faqs: await readCollection(context, faqs),
      partners: await readCollection(context, partners),
      partnersPanel: await readSingle(context, partnersPanel),
      works: await readCollection(context, works),
    };
  },
});

export type HomePage = OutputOf<typeof getHomePage>;
