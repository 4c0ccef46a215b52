import { History, Pencil } from "lucide-react";
import { Link, useActionData, useLocation } from "react-router";
import { AccountLogin } from "~/features/accounts/staff/components/account-login";
import { AccountProfile } from "~/features/accounts/staff/components/account-profile";
import { RoleBadges, StatusBadge } from "~/features/accounts/staff/components/badges";
import { LinkHandover } from "~/features/accounts/staff/components/link-handover";
import { getAccount } from "~/features/accounts/staff/get-account.server";
import type { Handover } from "~/features/accounts/staff/handover.server";
import { roleOptions } from "~/features/accounts/staff/labels";
import {
  endAccountLogins,
  issueResetLink,
  resetTwoStep,
} from "~/features/accounts/staff/recover-account.server";
import { setRoles } from "~/features/accounts/staff/set-roles.server";
import { restoreAccount, suspendAccount } from "~/features/accounts/staff/suspend-account.server";
import { whatsappLink } from "~/lib/phone";
import { intent, load, redirectWithMessage, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxGroup } from "~/ui/form/checkbox-group";
import { Notice } from "~/ui/notice";
import { SocialIcon } from "~/ui/social-links";
import { sectionAt } from "../frame/sections";
import type { Route } from "./+types/account";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getAccount);

export function action(args: Route.ActionArgs) {
  const say = (message: string) => () => redirectWithMessage(args, args.url.pathname, message);
  return submitOneOf<Response | Handover>(args, {
    link: intent(issueResetLink, (handover) => handover),
    roles: intent(setRoles, say("The roles are saved.")),
    suspend: intent(suspendAccount, say("The account is suspended.")),
    restore: intent(restoreAccount, say("The account is restored.")),
    "end-logins": intent(endAccountLogins, say("They are logged out everywhere.")),
    "two-step": intent(resetTwoStep, say("Two-step login is switched off.")),
  });
}

/** One page for an account, below whichever list it was opened from. */
export default function Account({ loaderData: account }: Route.ComponentProps) {
  const actionData = useActionData<typeof action>();
  const { id, name, roles, status, requestedRoles, may } = account;
  const chat = account.whatsapp ?? account.phone;
  return (
    <>
      <AreaHeading
        title={name}
        back={sectionAt(useLocation().pathname)?.section}
        lead={
          <span className="mt-1 flex flex-wrap gap-1">
            <StatusBadge status={status} /> <RoleBadges roles={roles} />
          </span>
        }
      >
        {chat && (
          <a href={whatsappLink(chat)} target="_blank" rel="noreferrer" className="button-outline">
            <SocialIcon network="whatsapp" /> WhatsApp
          </a>
        )}
        {may.correct && (
          <Link to="edit" className="button-outline">
            <Pencil size={18} /> Edit
          </Link>
        )}
        {may.readAudit && (
          <Link to={`/adminpannel/audit?personId=${id}`} className="button-outline">
            <History size={18} /> History
          </Link>
        )}
      </AreaHeading>
      <div className="mb-4 grid gap-4 empty:hidden">
        {actionData && "url" in actionData && <LinkHandover handover={actionData} />}
        {may.manage && requestedRoles.length > 0 && (
          <Notice>
            Waiting for approval as {requestedRoles.join(" and ")}.{" "}
            <Link to="/adminpannel/instructors/requests" className="link">
              Open the requests
            </Link>
          </Notice>
        )}
      </div>
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
        <div className="grid grid-cols-1 gap-4">
          <AccountProfile account={account} />
          <AccountLogin account={account} />
        </div>
        {may.giveRoles.length > 0 && (
          <ActionForm intent="roles" className="card grid gap-4 p-4 sm:p-5">
            <CheckboxGroup
              name="roles"
              label={<span className="text-title font-bold">Roles</span>}
              hint="A change takes effect at once."
              options={roleOptions(may.giveRoles)}
              defaultValue={roles}
            />
            <SubmitButton className="button-outline justify-self-start">Save roles</SubmitButton>
          </ActionForm>
        )}
      </div>
    </>
  );
}
