import { ChevronDown, Monitor, Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useActionData } from "react-router";
import { isFormFailure } from "~/lib/form-failure";
import { formatPhone } from "~/lib/phone";
import { m } from "~/paraglide/messages.js";
import type { OutputOf } from "~/platform/operation";
import { Badge } from "~/ui/badge";
import { FactList } from "~/ui/fact-list";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxField, RadioField } from "~/ui/form/choice-fields";
import { EmailField, PasswordField, PhoneField } from "~/ui/form/text-fields";
import { Instant } from "~/ui/instant";
import { Notice } from "~/ui/notice";
import type { MySettings } from "../my-settings.server";
import type { listMySessions } from "../sessions/my-sessions.server";
import { Panel } from "./panel";
import { NewPasswordField } from "./sign-up-fields";

const quietButton = "button-outline justify-self-start";

export function LoginPanel({ email, emailVerified, newEmail, phoneNumber, canMail }: MySettings) {
  const canConfirm = email && canMail && !emailVerified;
  const shownEmail = (
    <>
      <span className="mr-2 wrap-anywhere">{email ?? m.settings_none()}</span>
      {emailVerified && <Badge tone="success">{m.email_confirmed()}</Badge>}
      {canConfirm && <Badge tone="warning">{m.email_unconfirmed()}</Badge>}
    </>
  );
  const facts = [
    { label: m.label_email(), value: shownEmail },
    { label: m.label_phone(), value: phoneNumber ? formatPhone(phoneNumber) : m.settings_none() },
  ];
  return (
    <Panel title={m.settings_login()}>
      <FactList facts={facts} />
      {newEmail && <Notice>{m.email_waiting({ email: newEmail })}</Notice>}
      {canConfirm && !newEmail && (
        <ActionForm intent="resend">
          <SubmitButton>{m.email_resend()}</SubmitButton>
        </ActionForm>
      )}
      <div className="-mb-3 divide-y border-t">
        <Change intent="email" title={email ? m.email_change() : m.email_add()}>
          <EmailField name="email" label={m.email_new()} autoComplete="off" />
          <PasswordField name="password" label={m.password_current()} />
        </Change>
        <Change intent="phone" title={phoneNumber ? m.phone_change() : m.phone_add()}>
          <PhoneField name="phone" label={m.phone_new()} />
          <PasswordField name="password" label={m.password_current()} />
        </Change>
        <Change intent="password" title={m.password_change()}>
          <p className="col-span-full text-quiet">{m.password_change_hint()}</p>
          <PasswordField name="currentPassword" label={m.password_current()} />
          <NewPasswordField name="newPassword" label={m.password_new()} />
        </Change>
      </div>
    </Panel>
  );
}

/** A form that is folded away until it is wanted, and stays open when it is refused. */
function Change({
  intent,
  title,
  children,
}: {
  intent: string;
  title: string;
  children: ReactNode;
}) {
  const result: unknown = useActionData();
  const wasRefused = isFormFailure(result) && result.values.intent?.[0] === intent;
  return (
    <details open={wasRefused}>
      <summary className="flex min-h-12 items-center justify-between font-semibold text-action">
        {title}
        <ChevronDown size={20} className="chevron" />
      </summary>
      <ActionForm intent={intent} className="grid gap-4 pb-5 sm:grid-cols-2">
        {children}
        <SubmitButton className="button col-span-full justify-self-start">{title}</SubmitButton>
      </ActionForm>
    </details>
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
