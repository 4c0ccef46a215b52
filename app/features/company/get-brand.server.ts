import { z } from "zod";
import { pictureKey, pictureUrl, pictureWidths } from "~/lib/uploads";
import { query } from "~/platform/operation";
import { brandTones } from "./brand-tones";
import { brandSettings } from "./company-settings.server";

export const getBrand = query({
  name: "get-brand",
  summary: "The company's logo and the tones of its colour; each is null until it is set",
  access: "public",
  input: z.object({}),
  remember: true,
  async run(_input, { db }) {
    const { logo, colour } = await brandSettings.read(db);
    const key = logo && pictureKey(logo);
    return {
      logo: key ? pictureUrl(key, Math.min(...pictureWidths)) : logo,
      tones: colour ? brandTones(colour) : null,
    };
  },
});
