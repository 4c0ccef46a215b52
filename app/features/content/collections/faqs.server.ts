import { paragraph, words } from "~/platform/editing/field-kinds";
import { defineCollection } from "../collection.server";

export const faqs = defineCollection({
  name: "faqs",
  label: "Common questions",
  noun: "question",
  page: "/",
  fields: { question: words("Question"), answer: paragraph("Answer") },
});
