import type { Locale } from "~/lib/locale";
import { normaliseForSearch } from "~/lib/search-text";

/** English name, Hindi name, then codes and other names in use. */
const states: [string, string, ...string[]][] = [
  ["Andaman and Nicobar Islands", "अंडमान और निकोबार द्वीपसमूह", "AN", "Andaman and Nicobar"],
  ["Andhra Pradesh", "आंध्र प्रदेश", "AP"],
  ["Arunachal Pradesh", "अरुणाचल प्रदेश", "AR"],
  ["Assam", "असम", "AS"],
  ["Bihar", "बिहार", "BR"],
  ["Chandigarh", "चंडीगढ़", "CH"],
  ["Chhattisgarh", "छत्तीसगढ़", "CG", "CT", "Chattisgarh", "Chhatisgarh"],
  [
    "Dadra and Nagar Haveli and Daman and Diu",
    "दादरा और नगर हवेली और दमन और दीव",
    "DH",
    "DN",
    "DD",
    "Dadra and Nagar Haveli",
    "Daman and Diu",
  ],
  ["Delhi", "दिल्ली", "DL", "New Delhi", "NCT of Delhi", "नई दिल्ली"],
  ["Goa", "गोवा", "GA"],
  ["Gujarat", "गुजरात", "GJ", "Gujrat"],
  ["Haryana", "हरियाणा", "HR"],
  ["Himachal Pradesh", "हिमाचल प्रदेश", "HP"],
  ["Jammu and Kashmir", "जम्मू और कश्मीर", "JK"],
  ["Jharkhand", "झारखंड", "JH"],
  ["Karnataka", "कर्नाटक", "KA"],
  ["Kerala", "केरल", "KL", "Keralam"],
  ["Ladakh", "लद्दाख", "LA"],
  ["Lakshadweep", "लक्षद्वीप", "LD"],
  ["Madhya Pradesh", "मध्य प्रदेश", "MP", "म.प्र."],
  ["Maharashtra", "महाराष्ट्र", "MH", "Maharastra"],
  ["Manipur", "मणिपुर", "MN"],
  ["Meghalaya", "मेघालय", "ML"],
  ["Mizoram", "मिज़ोरम", "MZ"],
  ["Nagaland", "नागालैंड", "NL"],
  ["Odisha", "ओडिशा", "OD", "OR", "Orissa"],
  ["Puducherry", "पुदुचेरी", "PY", "Pondicherry"],
  ["Punjab", "पंजाब", "PB"],
  ["Rajasthan", "राजस्थान", "RJ"],
  ["Sikkim", "सिक्किम", "SK"],
  ["Tamil Nadu", "तमिलनाडु", "TN"],
  ["Telangana", "तेलंगाना", "TS", "TG"],
  ["Tripura", "त्रिपुरा", "TR"],
  ["Uttar Pradesh", "उत्तर प्रदेश", "UP", "उ.प्र."],
  ["Uttarakhand", "उत्तराखंड", "UK", "UT", "Uttaranchal"],
  ["West Bengal", "पश्चिम बंगाल", "WB"],
];

export const stateNames = states.map(([name]) => name);

const lettersOf = (text: string) =>
  normaliseForSearch(text).replace(/\band\b|और|[^\p{L}\p{M}]/gu, "");

const bySpelling = new Map(
  states.flatMap((names) => names.map((spelling) => [lettersOf(spelling), names[0]])),
);

/** The English name of a state or union territory, however it was typed. */
export function parseState(typed: string): string | undefined {
  return bySpelling.get(lettersOf(typed));
}

export function stateOptions(locale: Locale) {
  return states
    .map(([en, hi]) => ({ value: en, label: { en, hi }[locale] }))
    .sort((a, b) => a.label.localeCompare(b.label, locale));
}
