import { Monitor, Smartphone } from "lucide-react";
import { Link } from "react-router";
import { formatPhone } from "~/lib/phone";
import { m } from "~/paraglide/messages.js";
import type { OutputOf } from "~/platform/operation";
import { Badge } from "~/ui/badge";
import { FactList } from "~/ui/fact-list";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxField, RadioField } from "~/ui/form/choice-fields";
import { EmailField, PasswordField } from "~/ui/form/text-fields";
import { Instant } from "~/ui/instant";
import { Notice } from "~/ui/notice";
import type { MySettings } from "../my-settings.server";
import type { listMySessions } from "../sessions/my-sessions.server";
import { Panel } from "./panel";
import { NewPasswordField } from "./sign-up-fields";

const twoFields = "grid gap-5 sm:grid-cols-2";
const quietButton = "button-outline col-span-full justify-self-start";

export function EmailPanel({ email, emailVerified, newEmail, phoneNumber, canMail }: MySettings) {
  const canConfirm = email && canMail && !emailVerified;
  const shownEmail = (
    <>
      <span className="mr-2 wrap-anywhere">{email ?? m.email_none()}</span>
      {emailVerified && <Badge tone="success">{m.email_confirmed()}</Badge>}
      {canConfirm && <Badge tone="warning">{m.email_unconfirmed()}</Badge>}
    </>
  );
  const phone = phoneNumber ? [{ label: m.label_phone(), value: formatPhone(phoneNumber) }] : [];
  return (
    <Panel title={m.settings_login()}>
      <FactList facts={[{ label: m.label_email(), value: shownEmail }, ...phone]} />
      {newEmail && <Notice>{m.email_waiting({ email: newEmail })}</Notice>}
      {canConfirm && !newEmail && (
        <ActionForm intent="resend">
          <SubmitButton>{m.email_resend()}</SubmitButton>
        </ActionForm>
      )}
      <ActionForm intent="email" className={`${twoFields} border-t pt-4`}>
        <EmailField name="email" label={m.email_new()} autoComplete="off" />
        <PasswordField name="password" label={m.password_current()} />
        <SubmitButton className={quietButton}>
          {email ? m.email_change() : m.email_add()}
        </SubmitButton>
      </ActionForm>
    </Panel>
  );
}

export function PasswordPanel() {
  return (
    <Panel title={m.password_change()} lead={m.password_change_hint()}>
      <ActionForm intent="password" className={twoFields}>
        <PasswordField name="currentPassword" label={m.password_current()} />
        <NewPasswordField name="newPassword" label={m.password_new()} />
        <SubmitButton className={quietButton}>{m.password_change()}</SubmitButton>
      </ActionForm>
    </Panel>
  );
}

export function TwoStepPanel({ isOn }: { isOn: boolean }) {
  const badge = (
    <Badge tone={isOn ? "success" : "neutral"}>{isOn ? m.two_step_on() : m.two_step_off()}</Badge>
  );
  return (
    <Panel title={m.two_step_title()} lead={m.two_step_lead()} badge={badge}>
      <Link to="/account/two-step" className={quietButton}>
        {isOn ? m.two_step_manage() : m.two_step_set_up()}
      </Link>
    </Panel>
  );
}

export function SessionsPanel({ sessions }: OutputOf<typeof listMySessions>) {
  return (
    <Panel title={m.sessions_title()}>
      <ul className="grid gap-3">
        {sessions.map(({ id, device, isPhone, isCurrent, createdAt, ipAddress }) => (
          <li key={id} className="flex items-center gap-4">
            <span className="grid size-11 flex-none place-items-center rounded-control bg-sunken text-quiet">
              {isPhone ? <Smartphone size={20} /> : <Monitor size={20} />}
            </span>
            <div className="min-w-0 wrap-anywhere">
              <span className="mr-2 font-semibold">{device || m.sessions_unknown()}</span>
              {isCurrent && <Badge>{m.sessions_this()}</Badge>}
              <p className="text-quiet">
                <Instant value={createdAt} as="dateTime" /> · {ipAddress}
              </p>
            </div>
          </li>
        ))}
      </ul>
      {sessions.length > 1 && (
        <ActionForm intent="elsewhere">
          <SubmitButton className={quietButton}>{m.sessions_end_others()}</SubmitButton>
        </ActionForm>
      )}
    </Panel>
  );
}

const languages = [
  { value: "en", label: "English" },
  { value: "hi", label: "हिन्दी" },
];

export function PreferencesPanel({ locale, marketing, isMinor }: MySettings) {
  return (
    <Panel title={m.settings_messages()}>
      <ActionForm intent="preferences" className="grid gap-3">
        <RadioField
          name="locale"
          label={m.settings_language()}
          options={languages}
          defaultValue={locale}
        />
        {!isMinor && (
          <CheckboxField name="marketing" label={m.signup_marketing()} defaultChecked={marketing} />
        )}
        <SubmitButton className={quietButton}>{m.settings_save()}</SubmitButton>
      </ActionForm>
    </Panel>
  );
}
