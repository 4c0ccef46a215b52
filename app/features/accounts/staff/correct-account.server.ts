import {
  editProfile,
  profileEdit,
  readEditableProfile,
} from "~/features/people/edit-profile.server";
import { phone } from "~/lib/fields";
import { command, query } from "~/platform/operation";
import { giveLoginPhone } from "../change-login-phone.server";
import { accountInput, othersAccount } from "./reach.server";

export const getAccountProfile = query({
  name: "get-account-profile",
  summary: "The details of an account that you may correct",
  access: "students:manage",
  input: accountInput,
  async run({ personId }, context) {
    const { roles, phoneNumber } = await othersAccount(context, personId);
    return { ...(await readEditableProfile(context.db, personId, roles)), loginPhone: phoneNumber };
  },
});

export const correctProfile = command({
  name: "correct-profile",
  summary: "Change someone's details. A blank detail is cleared, and one left out stays",
  access: "students:manage",
  input: profileEdit.safeExtend(accountInput.shape),
  async run({ personId, ...sent }, context) {
    await othersAccount(context, personId);
    await editProfile(context, personId, sent);
    return { personId };
  },
});

export const correctLoginPhone = command({
  name: "correct-login-phone",
  summary: "Have someone log in with another phone number, which also becomes their contact",
  access: "students:manage",
  input: accountInput.extend({ phone: phone() }),
  async run({ personId, phone }, context) {
    const { id: userId, phoneNumber } = await othersAccount(context, personId);
    await giveLoginPhone(context, { userId, personId }, phone);
    if (phone !== phoneNumber) {
      // A link that was handed over may have gone to the wrong number.
      await context.db
        .deleteFrom("accountLinks")
        .where("userId", "=", userId)
        .where("sentTo", "is", null)
        .execute();
    }
    return { personId };
  },
});
