import { Link } from "react-router";
import { StatusBadge } from "~/features/support/components/status-badge";
import { Thread } from "~/features/support/components/thread";
import { requestPath, supportPath } from "~/features/support/paths";
import { closeSupportRequest, getSupportRequest } from "~/features/support/staff-requests.server";
import { can } from "~/lib/permissions";
import { intent, load, redirectWithMessage, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxField } from "~/ui/form/choice-fields";
import { TextArea } from "~/ui/form/text-fields";
import { answerSupportRequest } from "~/workflows/answer-support-request.server";
import type { Route } from "./+types/support-request";
import { useStaffMember } from "./use-staff-member";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getSupportRequest);

export const action = (args: Route.ActionArgs) =>
  submitOneOf(args, {
    answer: intent(answerSupportRequest, ({ id, isMailed }) =>
      redirectWithMessage(
        args,
        requestPath(id),
        isMailed ? "Reply sent." : "Reply saved. They have no email, so they see it on logging in.",
      ),
    ),
    close: intent(closeSupportRequest, () =>
      redirectWithMessage(args, supportPath, "Request closed."),
    ),
  });

export default function SupportRequest({ loaderData }: Route.ComponentProps) {
  const { personId, name, subject, status, locale, messages } = loaderData;
  const asker = can(useStaffMember(), "users:manage") ? (
    <Link to={`/adminpannel/users/${personId}`} className="link">
      {name}
    </Link>
  ) : (
    name
  );
  return (
    <div className="max-w-3xl">
      <AreaHeading
        title={subject}
        lead={
          <>
            From {asker} <StatusBadge status={status} />
          </>
        }
        back={{ to: supportPath, label: "Support requests" }}
      >
        {status !== "closed" && (
          <ActionForm intent="close">
            <SubmitButton className="button-outline">Close request</SubmitButton>
          </ActionForm>
        )}
      </AreaHeading>
      <Thread messages={messages} />
      <ActionForm intent="answer" className="mt-5 grid gap-2">
        <TextArea
          name="message"
          label="Your reply"
          hint={locale === "hi" ? "They use the site in Hindi." : undefined}
        />
        <CheckboxField name="close" label="Close the request with this reply" />
        <SubmitButton>Send reply</SubmitButton>
      </ActionForm>
    </div>
  );
}
