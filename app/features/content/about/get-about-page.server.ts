import { z } from "zod";
import { excerptOf } from "~/lib/excerpt";
import { type OutputOf, query } from "~/platform/operation";
import { readCollection, readSingle } from "../collection.server";
import { aboutPage, purposes, testimonials } from "../collections/about.server";
import { founder } from "../collections/founder.server";
import { team } from "../collections/team.server";

const excerptLength = 80;

export const getAboutPage = query({
  name: "get-about-page",
  summary: "The company's story, founder, mission, team and client testimonials",
  access: "public",
  input: z.object({}),
  async run(_input, context) {
    const profile = await readSingle(context, founder);
    return {
      page: await readSingle(context, aboutPage),
      founder: profile && {
        name: profile.name,
        role: profile.role,
        picture: profile.picture,
        quote: profile.quote,
        sample: profile.sample,
      },
      purposes: await readCollection(context, purposes),
      team: await readCollection(context, team),
      testimonials: (await readCollection(context, testimonials)).map((testimonial) => ({
        ...testimonial,
        excerpt: excerptOf(testimonial.feedback, excerptLength),
      })),
    };
  },
});

export type AboutPage = OutputOf<typeof getAboutPage>;
