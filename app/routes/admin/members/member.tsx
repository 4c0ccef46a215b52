import { redirect, useActionData } from "react-router";
import { LinkHandover } from "~/features/accounts/staff/components/link-handover";
import { ApplicationFacts } from "~/features/members/components/application-facts";
import { declineMemberApplication } from "~/features/members/decline-member-application.server";
import { openMemberDocument } from "~/features/members/open-member-document.server";
import { revealMemberNumber } from "~/features/members/reveal-member-number.server";
import type { OutputOf } from "~/platform/operation";
import { intent, load, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { Instant } from "~/ui/instant";
import {
  approveMemberApplication,
  getMemberApplication,
} from "~/workflows/review-member-application.server";
import type { Route } from "./+types/member";
import { MemberDecision } from "./member-decision";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getMemberApplication);
export const action = (args: Route.ActionArgs) =>
  submitOneOf<object>(args, {
    approve: intent(approveMemberApplication, (approved) => approved),
    decline: intent(declineMemberApplication, (declined) => declined),
    reveal: intent(revealMemberNumber, (revealed) => revealed),
    document: intent(openMemberDocument, ({ url }) => redirect(url, 303)),
  });

export default function Member({ loaderData: application }: Route.ComponentProps) {
  const invitation =
    useActionData<Partial<OutputOf<typeof approveMemberApplication>>>()?.invitation;
  return (
    <>
      <AreaHeading
        title={application.name}
        lead={
          <>
            Applied on <Instant value={application.createdAt} as="dateTime" />
          </>
        }
        back={{ to: "/adminpannel/members", label: "Member applications" }}
      />
      {invitation && (
        <div className="mb-4">
          <LinkHandover handover={invitation} />
        </div>
      )}
      <div
        key={application.id}
        className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_22rem]"
      >
        <ApplicationFacts application={application} />
        <MemberDecision application={application} />
      </div>
    </>
  );
}
