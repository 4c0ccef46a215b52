import type { Db } from "~/db/connection";
import { firstSearchLine } from "~/db/first-line";
import { categories } from "~/features/catalogue/categories.editable.server";
import { courseFields } from "~/features/catalogue/courses/course-fields.server";
import { writeCourse } from "~/features/catalogue/courses/write-course.server";
import {
  formatDuration,
  languageLabels,
  levelLabels,
  modeLabels,
} from "~/features/catalogue/labels";
import { inEnglish } from "~/features/catalogue/listing-fields.server";
import { iconPattern } from "~/lib/covers";
import { excerptOf } from "~/lib/excerpt";
import { text } from "~/lib/fields";
import { formatRupees } from "~/lib/money";
import { toAsciiDigits } from "~/lib/phone";
import { normaliseForSearch } from "~/lib/search-text";
import type { Duration } from "~/lib/vocabulary";
import type { Context } from "~/platform/operation";
import { translatedMarkdown } from "~/platform/rich-text";
import { choiceCell, listCell, readBy, readRupees } from "~/platform/tables/read-values";
import { field, importKind } from "../import-kind";
import { byName } from "./by-name";

const statusCell = choiceCell(
  { draft: "Draft", coming_soon: "Coming soon", published: "Published", archived: "Archived" },
  { draft: ["unpublished"], coming_soon: ["upcoming"], published: ["publish", "live"] },
);

const yesOrNo = choiceCell(
  { yes: "Yes", no: "No" },
  { yes: ["y", "true", "1", "हाँ"], no: ["n", "false", "0", "नहीं"] },
);

function readDuration(typed: string): Duration | string {
  const [, figure, unit = ""] =
    /^(\d{1,3}(?:\.\d+)?)[\s-]*(\S+)$/.exec(toAsciiDigits(typed).toLowerCase()) ?? [];
  const inWeeks = /^(weeks?|wks?|सप्ताह)$/.test(unit);
  const inYears = /^(years?|yrs?|साल|वर्ष)$/.test(unit);
  const count = Number(figure) * (inYears ? 12 : 1);
  const hasUnit = inWeeks || inYears || /^(months?|महीने|महीना|माह)$/.test(unit);
  if (hasUnit && courseFields.durationCount.schema.safeParse(count).success)
    return { count, unit: inWeeks ? "week" : "month" };
  return "Write whole weeks, months or years, up to 120 weeks or months, as in 6 weeks or 3 months";
}

async function finderIn(db: Db, table: "categories" | "tutors") {
  const rows = await db.selectFrom(table).select(["id", "name"]).execute();
  return byName(rows, ({ name }) => [name.en, name.hi]);
}

async function findOrAddCategory(context: Context, name: string): Promise<number> {
  const { db } = context;
  const known = await db
    .selectFrom("categories")
    .select("id")
    .where(firstSearchLine(db), "=", normaliseForSearch(name))
    .orderBy("id")
    .executeTakeFirst();
  return (
    known?.id ??
    categories.store.write(context, undefined, { name: { en: name }, tint: "indigo" }, undefined)
  );
}

/** The start of a description's first paragraph that is plain text. */
function summaryFrom(html: string): string | undefined {
  const plain = /<p>([^<&]+)<\/p>/.exec(html)?.[1];
  return plain && (excerptOf(plain, 140) ?? plain);
}

const summaryRule = text({ max: 300 });
const descriptionRule = text({ max: 50_000, multiline: true });

export const courseImport = importKind({
  name: "courses",
  fields: {
    title: field(
      "Title",
      text(),
      "title en, course title, course name, course, name, fullname, कोर्स",
    ),
    titleHi: field("Title in Hindi", text(), "hindi title, title hindi"),
    price: field(
      "Price",
      readBy(readRupees),
      "price inr, price rs, price rupees, fee, fees, course fee, course fees, fees rs, amount, cost, शुल्क, फ़ीस",
    ),
    category: field("Category", text({ max: 60 }), "course category, category name, श्रेणी"),
    tutor: field("Tutor", text(), "instructor, teacher, trainer, faculty"),
    status: field("Status", statusCell),
    summary: field("Summary", summaryRule, "summary en, short description, subtitle, excerpt"),
    summaryHi: field("Summary in Hindi", summaryRule, "hindi summary, summary hindi"),
    description: field("Description", descriptionRule, "description en, details, content, about"),
    descriptionHi: field(
      "Description in Hindi",
      descriptionRule,
      "hindi description, description hindi",
    ),
    duration: field("Duration", readBy(readDuration), "course duration, length, अवधि"),
    level: field(
      "Level",
      choiceCell(inEnglish(levelLabels), { all: ["all levels"] }),
      "difficulty",
    ),
    mode: field("Mode", choiceCell(inEnglish(modeLabels), { classroom: ["offline"] })),
    languages: field(
      "Languages",
      listCell(choiceCell(inEnglish(languageLabels)), /[,;|/&+]| and /),
      "language, medium",
    ),
    accessDays: field("Days of access", courseFields.accessDays.schema, "validity days"),
    certificate: field("Certificate", yesOrNo, "has certificate"),
    projects: field("Projects", courseFields.projects.schema),
    skills: field("Skills", listCell(text()), "tags"),
    icon: field(
      "Icon",
      text().refine((icon) => iconPattern.test(icon), "Write it as in lucide:book-open"),
    ),
  },
  needs: [["title"], ["price"]],
  showsInPublic: true,

  async open({ db }) {
    const [categoryNamed, tutorNamed] = [
      await finderIn(db, "categories"),
      await finderIn(db, "tutors"),
    ];
    return {
      read(values) {
        const {
          title = "",
          price = 0,
          status = "draft",
          category: categoryName = "General",
          duration = { count: 1, unit: "month" },
        } = values;
        const [category, tutor] = [categoryNamed(categoryName), tutorNamed(values.tutor)];
        return {
          keys: [normaliseForSearch(title)],
          names: [],
          summary: [
            title,
            values.titleHi,
            formatRupees(price),
            formatDuration(duration),
            category?.name.en ?? `new category “${categoryName}”`,
            values.tutor && (tutor?.name.en ?? `no tutor, as “${values.tutor}” names none`),
            status.replace("_", " "),
          ],
          async add(context) {
            const description = await translatedMarkdown.parseAsync({
              en: values.description ?? values.summary ?? title,
              hi: values.descriptionHi,
            });
            const course = {
              title: { en: title, hi: values.titleHi },
              summary: {
                en: values.summary ?? summaryFrom(description.en) ?? title,
                hi: values.summaryHi,
              },
              description,
              pricePaise: price,
              categoryId: category?.id ?? (await findOrAddCategory(context, categoryName)),
              tutorId: tutor?.id,
              durationCount: duration.count,
              durationUnit: duration.unit,
              level: values.level,
              mode: values.mode,
              languages: values.languages?.length ? [...new Set(values.languages)] : undefined,
              accessDays: values.accessDays,
              hasCertificate: values.certificate && values.certificate === "yes",
              projects: values.projects,
              skills: values.skills,
              icon: values.icon,
            };
            await writeCourse(context, course, { status });
          },
        };
      },
    };
  },

  async findKnown(db, titles) {
    const courses = await db
      .selectFrom("courses")
      .select("searchText")
      .where(firstSearchLine(db), "in", titles)
      .execute();
    return courses.map(({ searchText }) => ({ keys: searchText.split("\n", 1), names: [] }));
  },
});
