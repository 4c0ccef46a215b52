import { termsCollection } from "~/lib/vocabulary";
import { day, paragraph, richText } from "~/platform/editing/field-kinds";
import { defineCollection } from "../collection.server";

function legalText(name: string, label: string, page: string) {
  const fields = {
    summary: paragraph("Summary"),
    effectiveOn: day("Effective date"),
    body: richText("Text"),
  };
  return defineCollection({ name, label, page, isSingle: true, fields });
}

export const privacyPolicy = legalText("privacy-policy", "Privacy policy", "/privacypolicy");
export const terms = legalText(termsCollection, "Terms and conditions", "/term&Condition");
export const refundPolicy = legalText("refund-policy", "Refund policy", "/refundpolicy");
export const disclaimer = legalText("disclaimer", "Disclaimer", "/disclaimer");
