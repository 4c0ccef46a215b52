import { KeyRound } from "lucide-react";
import { formatPhone } from "~/lib/phone";
import { FactList } from "~/ui/fact-list";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { ConfirmButton } from "~/ui/form/confirm-button";
import { Instant } from "~/ui/instant";
import { Panel } from "~/ui/panel";
import type { Account } from "../get-account.server";

/** How an account logs in, and what staff can do about it. */
export function AccountLogin({ account }: { account: Account }) {
  const { email, emailVerified, phoneNumber, logins, status, may } = account;
  const names = [email, phoneNumber && formatPhone(phoneNumber)];
  return (
    <Panel title="Login">
      <FactList
        facts={[
          { label: "Logs in with", value: names.filter(Boolean).join("\n") },
          ...(email ? [{ label: "Email confirmed", value: emailVerified ? "Yes" : "No" }] : []),
          { label: "Two-step login", value: account.twoFactorEnabled ? "On" : "Off" },
          { label: "Logged in on", value: `${logins || "No"} device${logins === 1 ? "" : "s"}` },
          { label: "Joined", value: <Instant value={account.createdAt} /> },
        ]}
      />
      <div className="mt-4 flex flex-wrap gap-2 empty:hidden">
        {may.issueLink && status !== "suspended" && (
          <ActionForm intent="link" className="grid gap-3">
            <SubmitButton>
              <KeyRound size={18} /> Make a password link
            </SubmitButton>
          </ActionForm>
        )}
        {may.manage && <Restraints account={account} />}
      </div>
    </Panel>
  );
}

function Restraints({ account }: { account: Account }) {
  const { name, logins, twoFactorEnabled, status } = account;
  if (status === "suspended") {
    return (
      <ActionForm intent="restore" className="grid gap-3">
        <SubmitButton>Restore account</SubmitButton>
      </ActionForm>
    );
  }
  return (
    <>
      {logins > 0 && (
        <ConfirmButton
          intent="end-logins"
          label="End logins"
          question={`Log ${name} out everywhere?`}
          className="button-outline"
        >
          <p>They can log in again with the same password.</p>
        </ConfirmButton>
      )}
      {twoFactorEnabled && (
        <ConfirmButton
          intent="two-step"
          label="Switch off two-step"
          question={`Switch off two-step login for ${name}?`}
          className="button-outline"
        >
          <p>
            The password alone will then log in. Make sure that it is really they who ask, for
            instance by calling the number in their profile.
          </p>
        </ConfirmButton>
      )}
      <ConfirmButton intent="suspend" label="Suspend" question={`Suspend ${name}?`}>
        <p>
          They are logged out at once and cannot log in until restored. Their records stay. Any API
          keys that they made are revoked.
        </p>
      </ConfirmButton>
    </>
  );
}
