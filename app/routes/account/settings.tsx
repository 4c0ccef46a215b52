import { changeLoginPhone } from "~/features/accounts/change-login-phone.server";
import {
  LoginPanel,
  PreferencesPanel,
  SessionsPanel,
  TwoStepPanel,
} from "~/features/accounts/components/settings-panels";
import { changeEmail, resendConfirmation } from "~/features/accounts/email/change-email.server";
import { getMySettings, savePreferences } from "~/features/accounts/my-settings.server";
import { changePassword } from "~/features/accounts/passwords/change-password.server";
import { listMySessions, logOutElsewhere } from "~/features/accounts/sessions/my-sessions.server";
import { m } from "~/paraglide/messages.js";
import { intent, load, redirectWithMessage, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import type { Route } from "./+types/settings";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export async function loader(args: Route.LoaderArgs) {
  return { settings: await load(args, getMySettings), ...(await load(args, listMySessions)) };
}

export function action(args: Route.ActionArgs) {
  const say = (message: string) => redirectWithMessage(args, "/account/settings", message);
  return submitOneOf(args, {
    email: intent(changeEmail, ({ message }) => say(message)),
    phone: intent(changeLoginPhone, (changed) => say(m.phone_changed(changed))),
    resend: intent(resendConfirmation, ({ message }) => say(message)),
    password: intent(changePassword, () => say(m.password_changed())),
    elsewhere: intent(logOutElsewhere, () => say(m.sessions_ended())),
    preferences: intent(savePreferences, () => say(m.settings_saved())),
  });
}

export default function Settings({ loaderData: { settings, sessions } }: Route.ComponentProps) {
  return (
    <>
      <AreaHeading title={m.settings_title()} />
      <div className="grid grid-cols-1 gap-4">
        <LoginPanel {...settings} />
        <TwoStepPanel isOn={settings.twoFactorEnabled} />
        <SessionsPanel sessions={sessions} />
        <PreferencesPanel {...settings} />
      </div>
    </>
  );
}
