import { m } from "~/paraglide/messages.js";

export const genderLabels = {
  male: m.person_male,
  female: m.person_female,
  other: m.person_other,
  preferNot: m.person_prefer_not,
};
export type Gender = keyof typeof genderLabels;
export const genders = Object.keys(genderLabels) as Gender[];
