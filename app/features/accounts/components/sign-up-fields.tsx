import type { ReactNode } from "react";
import { Link } from "react-router";
import { m } from "~/paraglide/messages.js";
import { CheckboxField } from "~/ui/form/choice-fields";
import { FieldGroup } from "~/ui/form/field-group";
import { EmailField, PasswordField } from "~/ui/form/text-fields";
import { useNextSearch } from "./use-next-search";

export function SignInPrompt({ next }: { next?: string }) {
  return (
    <>
      {m.signup_have_account()}{" "}
      <Link to={`/login${useNextSearch(next)}`} className="link">
        {m.signup_sign_in()}
      </Link>
    </>
  );
}

export function NewPasswordField({ name = "password", label }: { name?: string; label: string }) {
  return <PasswordField isNew name={name} label={label} hint={m.signup_password_hint()} />;
}

/** The end of each registration form: the login, then what the person agrees to. */
export function LoginGroup({ children }: { children?: ReactNode }) {
  return (
    <>
      <FieldGroup title={m.signup_group_login()}>
        <EmailField name="email" label={m.label_email()} hint={m.signup_email_hint()} />
        <NewPasswordField label={m.label_password()} />
        {children}
      </FieldGroup>
      <div className="mt-2 border-t pt-5">
        <TermsField />
        <CheckboxField name="marketing" label={m.signup_marketing()} optional />
      </div>
    </>
  );
}

export function TermsField() {
  const documents = { "/term&Condition": m.nav_terms, "/privacypolicy": m.nav_privacy };
  return (
    <div>
      <p className="text-small text-quiet">{m.signup_notice()}</p>
      <p className="flex flex-wrap gap-x-5 text-small">
        {Object.entries(documents).map(([to, label]) => (
          // In a new tab, so that what has been typed here stays.
          <Link key={to} to={to} target="_blank" className="link py-2">
            {label()}
            <span className="sr-only"> {m.signup_new_tab()}</span>
          </Link>
        ))}
      </p>
      <CheckboxField name="terms" label={m.signup_terms()} />
    </div>
  );
}
