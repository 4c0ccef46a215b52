import type { Db } from "~/db/connection";
import { countRows } from "~/db/queries";
import { invalidField } from "~/lib/errors";
import { searchTextOf } from "~/lib/search-text";
import { defineEditable } from "~/platform/editing/editable";
import * as field from "~/platform/editing/field-kinds";
import { usedBy } from "~/platform/editing/in-use";
import { tableStore } from "~/platform/editing/table-store";

/** Those who teach now, and those who were tied to a profile while they did. */
async function teachers(db: Db) {
  const teaching = db
    .selectFrom("userRoles")
    .innerJoin("users", "users.id", "userRoles.userId")
    .select("users.personId")
    .where("role", "=", "teacher");
  const tied = db.selectFrom("tutors").select("personId");
  const people = await db
    .selectFrom("people")
    .select(["id", "name", "email", "phone"])
    .where((eb) => eb("id", "in", teaching).or("id", "in", tied))
    .orderBy("name")
    .execute();
  return people.map(({ id, name, email, phone }) => ({
    id,
    label: [name, email ?? phone].filter(Boolean).join(", "),
  }));
}

export const tutors = defineEditable({
  name: "tutors",
  label: "Tutors",
  noun: "tutor",
  hint: "The profiles that courses and products show.",
  page: "/courses",
  store: tableStore({
    table: "tutors",
    has: ["sample", "searchText"],
    fields: {
      name: field.words("Name", { max: 100 }),
      headline: field.words("Headline", { hint: "Such as “Full-stack developer, 9 years”." }),
      bio: field.paragraph("About them", { max: 1000 }),
      picture: field.optional(field.picture("Photo")),
      personId: field.optional(
        field.reference("Teacher's account", teachers, {
          hint: "If they erase their account, this profile goes with it.",
        }),
      ),
    },
    async columns({ name, personId }, { db, row }) {
      const other =
        personId &&
        (await db
          .selectFrom("tutors")
          .select("name")
          .where("personId", "=", personId)
          .where("id", "!=", row?.id ?? 0)
          .executeTakeFirst());
      if (other) throw invalidField("personId", `That account is tied to ${other.name.en} already`);
      return { searchText: searchTextOf(name) };
    },
    whyKept: async ({ id }, db) =>
      usedBy({
        course: await countRows(db.selectFrom("courses").where("tutorId", "=", id)),
        product: await countRows(db.selectFrom("products").where("tutorId", "=", id)),
      }),
  }),
});
