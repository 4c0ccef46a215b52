import { LockKeyhole } from "lucide-react";
import { ApplicationForm } from "~/features/members/components/application-form";
import { m } from "~/paraglide/messages.js";
import { redirectWithMessage, submit } from "~/platform/pages";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import { applyForMembership } from "~/workflows/apply-for-membership.server";
import type { Route } from "./+types/become-member";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";
export { headers } from "./cached";

const path = "/becamemember";

export const action = (args: Route.ActionArgs) =>
  submit(args, applyForMembership, ({ message }) => redirectWithMessage(args, path, message));

export default function BecomeMember() {
  const steps = [m.member_step_send(), m.member_step_review(), m.member_step_invite()];
  return (
    <>
      <PageMeta title={m.nav_become_member()} description={m.member_lead()} path={path} />
      <PageBanner title={m.nav_become_member()} lead={m.member_lead()} />
      <div className="page grid grid-cols-1 items-start gap-10 py-6 sm:py-10 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <ApplicationForm />
        <div className="card text-small lg:sticky lg:top-24">
          <section className="p-5">
            <h2 className="text-title">{m.member_steps()}</h2>
            <ol className="mt-3 grid gap-3">
              {steps.map((step, index) => (
                <li key={step} className="flex gap-3">
                  <span
                    aria-hidden
                    className="grid size-7 flex-none place-items-center rounded-full bg-accent font-bold text-on-accent"
                  >
                    {index + 1}
                  </span>
                  {step}
                </li>
              ))}
            </ol>
          </section>
          <section className="border-t p-5">
            <h2 className="flex items-center gap-2 text-body">
              <LockKeyhole size={20} className="text-action" />
              {m.member_safety()}
            </h2>
            <p className="mt-2 text-quiet">{m.member_safety_text()}</p>
          </section>
        </div>
      </div>
    </>
  );
}
