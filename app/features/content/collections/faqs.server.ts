import { defineCollection } from "../collection.server";
import { paragraph, words } from "../field-kinds.server";

export const faqs = defineCollection({
  name: "faqs",
  label: "Common questions",
  page: "/",
  fields: { question: words("Question"), answer: paragraph("Answer") },
});
