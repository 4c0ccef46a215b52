import { z } from "zod";
import { notFound } from "~/lib/errors";
import { id } from "~/lib/fields";
import { translate } from "~/lib/locale";
import { type OutputOf, query } from "~/platform/operation";
import { selectTemplateCards, toTemplateCard } from "./template-cards.server";

export const getTemplate = query({
  name: "get-template",
  summary: "One website template with its description and what it includes",
  access: "public",
  input: z.object({ id: id() }),
  async run({ id }, { db, locale }) {
    const template = await selectTemplateCards(db)
      .select(["description", "themes", "delivery", "languages", "hasAgreement", "updatedAt"])
      .where("templates.id", "=", id)
      .executeTakeFirstOrThrow(notFound);
    const { themes, delivery, languages, hasAgreement, updatedAt } = template;
    return {
      ...toTemplateCard(template, locale),
      description: translate(template.description, locale),
      themes,
      delivery,
      languages,
      hasAgreement,
      updatedAt,
    };
  },
});

export type Template = OutputOf<typeof getTemplate>;
