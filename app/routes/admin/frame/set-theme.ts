import { getStaffMember } from "~/features/accounts/get-staff-member.server";
import { callerOf, submit } from "~/platform/pages";
import type { Route } from "./+types/set-theme";
import { asTheme } from "./theme";
import { rememberTheme } from "./theme-cookie.server";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const action = (args: Route.ActionArgs) =>
  submit(args, getStaffMember, async (_staff, form) => {
    const theme = asTheme(form.theme) ?? "auto";
    await rememberTheme(callerOf(args), theme);
    return { theme };
  });
