import { z } from "zod";
import { addPasswordlessStudent } from "~/features/accounts/staff/add-passwordless-student.server";
import { companySettings } from "~/features/company/company-settings.server";
import { contactsIn } from "~/features/leads/people/contacts.server";
import { personalRules, personName, studentRules } from "~/features/people/profile-rules";
import { dayOf } from "~/lib/dates";
import { formatDay } from "~/lib/days";
import { formatPhone } from "~/lib/phone";
import {
  choiceCell,
  dayCell,
  digitsCell,
  emailCell,
  phoneCell,
} from "~/platform/tables/read-values";
import { field, importKind } from "../import-kind";
import { contactFields, instantOf, nameFields, nameIn, pastMomentCell } from "./person-fields";

const genderCell = choiceCell(
  { male: "Male", female: "Female", other: "Other", preferNot: "Prefer not to say" },
  { male: ["m", "पुरुष"], female: ["f", "महिला"], other: ["अन्य"] },
);

const isDate = { isDate: true };

export const studentImport = importKind({
  name: "students",
  fields: {
    ...nameFields,
    ...contactFields,
    dob: field("Date of birth", pastMomentCell, "birth date, birthday, जन्म तिथि", isDate),
    gender: field("Gender", genderCell, "sex, लिंग"),
    address: field("Address", personalRules.address, "पता"),
    city: field("City", personalRules.city, "town, शहर"),
    state: field("State", personalRules.state, "राज्य"),
    pincode: field(
      "PIN code",
      z.preprocess((cell) => digitsCell.parse(cell), personalRules.pincode),
      "pin, postal code, zip, zip code, पिन कोड",
    ),
    guardianName: field(
      "Guardian's name",
      personName(),
      "guardian, parent name, parent's name, father name, father's name, mother's name, पिता का नाम",
    ),
    guardianPhone: field(
      "Guardian's phone",
      phoneCell,
      "guardian mobile, parent phone, parent mobile, father mobile, father's mobile",
    ),
    guardianEmail: field("Guardian's email", emailCell, "parent email"),
    education: field("Education", studentRules.education, "qualification, शिक्षा"),
    schoolName: field("School or college", studentRules.schoolName, "school, college, institution"),
    endingDate: field("End of studies", dayCell, "", isDate),
    joined: field(
      "Joining date",
      pastMomentCell,
      "date of joining, doj, admission date, date of admission, created, created at",
      isDate,
    ),
    // Moodle's file lists teachers among its users.
    role: field("Role (only students are taken)", choiceCell({ student: "student" }), "role1"),
  },
  needs: [
    ["name", "firstName"],
    ["phone", "email", "whatsapp", "guardianPhone"],
  ],
  showsInPublic: true,

  async open({ db }) {
    const { timeZone } = await companySettings.read(db);
    return {
      read(values) {
        const student = {
          ...values,
          name: nameIn(values) ?? "",
          // A child without a phone or email is reached, and recognised, by the guardian's phone.
          phone:
            values.phone ?? (values.email ? undefined : (values.whatsapp ?? values.guardianPhone)),
          dob: values.dob?.day,
          locale: values.language,
        };
        const joined = values.joined && instantOf(values.joined, timeZone);
        return {
          keys: contactsIn(student),
          names: [student.name],
          dob: student.dob,
          summary: [
            student.name,
            student.phone && formatPhone(student.phone),
            student.email,
            student.dob && `born ${formatDay(student.dob)}`,
            student.city,
            student.state,
            student.pincode,
            student.guardianName && `guardian ${student.guardianName}`,
            joined && `joined ${formatDay(dayOf(joined, timeZone))}`,
          ],
          add: (context) =>
            addPasswordlessStudent({ ...context, now: joined ?? context.now }, student),
        };
      },
    };
  },

  async findKnown(db, contacts) {
    const people = db.selectFrom("people").select("id");
    const logins = db.selectFrom("users").select("personId as id");
    const holders = people
      .where("phone", "in", contacts)
      .union(people.where("email", "in", contacts))
      .union(logins.where("phoneNumber", "in", contacts))
      .union(logins.where("email", "in", contacts));
    const accounts = await db
      .selectFrom("users")
      .innerJoin("people", "people.id", "users.personId")
      .leftJoin("userRoles", (join) =>
        join.onRef("userRoles.userId", "=", "users.id").on("role", "=", "student"),
      )
      .select([
        "people.name",
        "dob",
        "people.phone",
        "people.email",
        "phoneNumber",
        "users.email as loginEmail",
        "role",
      ])
      .where("users.personId", "in", holders)
      .execute();
    return accounts.map((account) => ({
      keys: contactsIn(account, { phone: account.phoneNumber, email: account.loginEmail }),
      names: [account.name],
      dob: account.dob,
      // Anyone could have typed these details at sign-up, so a file alone gives the account no role.
      refusal: account.role
        ? undefined
        : "They have an account that is not a student's. Make sure that it is theirs, then give it the role under Users",
    }));
  },
});
