import { z } from "zod";
import { defaultTimeZone } from "~/lib/dates";
import { translated } from "~/lib/fields";
import { socialNetworks } from "~/lib/social-networks";
import { defineSettings } from "~/platform/settings";

export const companySettings = defineSettings(
  "company",
  z.object({
    name: z.string(),
    timeZone: z.string().default(defaultTimeZone),
    tagline: translated(),
    /** Ten digits each. */
    phone: z.string(),
    whatsapp: z.string(),
    /** As it should be shown. Without one, the footer shows `phone`. */
    tollFree: z.string().nullable(),
    hours: translated(),
    supportEmail: z.email(),
    servicesEmail: z.email(),
    hrEmail: z.email(),
    /** Whether the numbers and addresses above are still the ones that were shipped. */
    sampleContacts: z.boolean(),
    social: z.array(z.object({ network: z.enum(socialNetworks), url: z.string() })),
    sampleSocial: z.boolean(),
  }),
);

/** Where one is `null`, the site keeps the look that it was shipped with. */
export const brandSettings = defineSettings(
  "brand",
  z.object({
    logo: z.string().nullable().default(null),
    /** #RRGGBB. */
    colour: z.string().nullable().default(null),
  }),
);

/** What the company did before it kept records here; the public counters add the real ones. */
export const openingFigures = defineSettings(
  "opening-figures",
  z.object({
    institutions: z.int().default(0),
    tutors: z.int().default(0),
    students: z.int().default(0),
    interns: z.int().default(0),
    sample: z.boolean().default(false),
  }),
);
