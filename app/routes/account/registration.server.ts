// What /signup, /student and /teacher do alike.
import { data } from "react-router";
import type { Designation } from "~/features/accounts/designations";
import { getMyLogin } from "~/features/accounts/sessions/get-my-login.server";
import { getMyDetails } from "~/features/accounts/sign-up/get-my-details.server";
import { getProfileHeader } from "~/features/profile/get-profile-header.server";
import type { Role } from "~/lib/permissions";
import { m } from "~/paraglide/messages.js";
import { load, type RouteArgs, redirectWithMessage } from "~/platform/pages";
import { returnAddress } from "./return-address";

/** Where a new account goes, and what it is told there. */
export function welcome(args: RouteArgs, success: () => string) {
  return ({ designation }: { designation: Designation }) => {
    const waits = designation === "teacher" || designation === "intern";
    const message = waits ? `${success()} ${m.signup_awaits_approval()}` : success();
    return redirectWithMessage(args, returnAddress(args) ?? "/", message);
  };
}

/** A login without one of the roles is refused, on a page that shows how to get it. */
export async function loadArea(args: RouteArgs, roles: Role[]) {
  const { login } = await load(args, getMyLogin);
  if (!login) return data({ member: null });
  const isAdmitted = roles.some((role) => login.roles.includes(role));
  const member = {
    login,
    isAdmitted,
    header: await load(args, getProfileHeader),
    details: await load(args, getMyDetails),
  };
  return data({ member }, isAdmitted ? 200 : 403);
}
