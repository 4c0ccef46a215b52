import { defaultTimeZone } from "~/lib/dates";
import { invalidField } from "~/lib/errors";
import { socialNetworkNames } from "~/lib/social-networks";
import { defineEditable } from "~/platform/editing/editable";
import * as field from "~/platform/editing/field-kinds";
import { settingsStore } from "~/platform/editing/settings-store";
import { darkEnough } from "./brand-tones";
import { brandSettings, companySettings, openingFigures } from "./company-settings.server";

/** Node lists India's zone under its old name. */
const otherZones = Intl.supportedValuesOf("timeZone").filter((zone) => zone !== "Asia/Calcutta");
const zoneNames = Object.fromEntries(
  [defaultTimeZone, ...otherZones].map((zone) => [zone, zone.replaceAll("_", " ")]),
);

export const company = defineEditable({
  name: "company",
  label: "Company",
  hint: "Name, tagline and time zone.",
  store: settingsStore({
    settings: companySettings,
    fields: {
      name: field.plain("Name", { max: 80 }),
      tagline: field.words("Tagline", { hint: "Shown in the footer." }),
      timeZone: field.choice("Time zone", zoneNames, {
        hint: "Times are shown in it, and it decides when a day begins.",
      }),
    },
  }),
});

export const brand = defineEditable({
  name: "brand",
  label: "Logo and brand colour",
  store: settingsStore({
    settings: brandSettings,
    fields: {
      logo: field.optional(
        field.picture("Logo", {
          hint: "A square mark works best. It shows beside the name and on the browser's tab.",
        }),
      ),
      colour: field.optional(
        field.colour("Brand colour", {
          hint: "For buttons, links and the footer. Leave it empty for indigo.",
        }),
      ),
    },
    write({ logo = null, colour = null }) {
      const shade = colour && darkEnough(colour);
      if (shade !== colour) {
        const advice = `White text cannot be read on it. Choose a darker one, such as ${shade?.toUpperCase()}`;
        throw invalidField("colour", advice);
      }
      return { logo, colour };
    },
  }),
});

const tollFree = field.withRule(
  field.plain("Toll-free number", { max: 20, hint: "As it should be shown in the footer." }),
  (typed) => /^\+?(\d[ -]?){8,15}$/.test(typed),
  "Give a number such as 1800 123 4567",
);

export const contacts = defineEditable({
  name: "contacts",
  label: "Contact details",
  hint: "Phone numbers, email addresses and opening hours.",
  store: settingsStore({
    settings: companySettings,
    sample: { flag: "sampleContacts" },
    fields: {
      phone: field.phone("Phone", { section: "By phone" }),
      whatsapp: field.phone("WhatsApp number"),
      tollFree: field.optional(tollFree),
      hours: field.words("Opening hours"),
      supportEmail: field.email("Support email", { section: "By email" }),
      servicesEmail: field.email("Services email"),
      hrEmail: field.email("HR email"),
    },
  }),
});

const profiles = field.group("Profiles", {
  noun: "profile",
  max: 8,
  fields: {
    network: field.choice("Network", socialNetworkNames),
    url: field.withRule(
      field.link("Address"),
      (url) => URL.canParse(url),
      "Start the address with https://",
    ),
  },
});

export const socialLinks = defineEditable({
  name: "social-links",
  label: "Social links",
  store: settingsStore({
    settings: companySettings,
    sample: { flag: "sampleSocial", blank: { social: [] } },
    fields: {
      social: field.withRule(
        profiles,
        (all) => new Set(all.map(({ network }) => network)).size === all.length,
        "Give each network once",
      ),
    },
  }),
});

const figure = (label: string) => field.number(label, { max: 1e7, whole: true });

export const figures = defineEditable({
  name: "opening-figures",
  label: "Opening figures",
  hint: "What you had done before this site. The public counters add its own records to these.",
  store: settingsStore({
    settings: openingFigures,
    sample: { flag: "sample", blank: { institutions: 0, tutors: 0, students: 0, interns: 0 } },
    fields: {
      institutions: figure("Institutions"),
      tutors: figure("Tutors"),
      students: figure("Students"),
      interns: figure("Interns"),
    },
  }),
});
