import { Hono } from "hono";
import type { AccountRow } from "~/features/accounts/staff/account-rows.server";
import {
  listStudentProfiles,
  listUserProfiles,
} from "~/features/accounts/staff/list-accounts.server";
import type { Environment } from "../../http/environment";
import { getList } from "./wire";

function personOnWire(account: AccountRow) {
  const { id, name, email, phone, whatsapp, dob, gender, address, city, state, pincode } = account;
  const contact = { email, phoneno: phone, whatsappno: whatsapp };
  return { id, name, ...contact, dob, gender, address, city, state, pincode };
}

export const peopleCalls = new Hono<Environment>()
  .get(
    "/getusers",
    getList(listUserProfiles, (user) => ({ ...personOnWire(user), designation: user.designation })),
  )
  .get(
    "/getstudents",
    getList(listStudentProfiles, (student) => ({
      ...personOnWire(student),
      education: student.education,
      schoolName: student.schoolName,
      endingDate: student.endingDate,
    })),
  );
