import { redirect, useActionData } from "react-router";
import {
  PasswordStep,
  RecoveryCodes,
  ScanStep,
} from "~/features/accounts/components/two-step-panels";
import {
  getTwoStep,
  renewRecoveryCodes,
  startTwoStep,
  type TwoStep,
  turnOffTwoStep,
  turnOnTwoStep,
} from "~/features/accounts/two-step/set-up-two-step.server";
import { m } from "~/paraglide/messages.js";
import { intent, load, redirectWithMessage, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { Notice } from "~/ui/notice";
import type { Route } from "./+types/two-step";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getTwoStep);

export const action = (args: Route.ActionArgs) =>
  submitOneOf<Response | { recoveryCodes: string[] }>(args, {
    start: intent(startTwoStep, () => redirect("/account/two-step", 303)),
    "turn-on": intent(turnOnTwoStep, (codes) => codes),
    renew: intent(renewRecoveryCodes, (codes) => codes),
    "turn-off": intent(turnOffTwoStep, () =>
      redirectWithMessage(args, "/account/two-step", m.two_step_turned_off()),
    ),
  });

export default function TwoStepPage({ loaderData: twoStep }: Route.ComponentProps) {
  const actionData = useActionData<typeof action>();
  const codes = actionData && "recoveryCodes" in actionData && actionData.recoveryCodes;
  return (
    <>
      <AreaHeading
        title={m.two_step_title()}
        lead={m.two_step_lead()}
        back={{ to: "/account/settings", label: m.settings_title() }}
      />
      <div className="grid grid-cols-1 gap-4">
        {twoStep.isRequired && !twoStep.isOn && (
          <Notice tone="warning">{m.two_step_required()}</Notice>
        )}
        {codes ? <RecoveryCodes codes={codes} /> : <NextStep {...twoStep} />}
      </div>
    </>
  );
}

function NextStep({ isOn, setUp, codesLeft }: TwoStep) {
  if (setUp) return <ScanStep setUp={setUp} />;
  if (!isOn)
    return (
      <PasswordStep title={m.two_step_set_up()} intent="start" button={m.two_step_continue()} />
    );
  return (
    <>
      <PasswordStep
        title={m.two_step_codes()}
        lead={m.two_step_codes_left({ count: codesLeft })}
        intent="renew"
        button={m.two_step_codes_renew()}
        buttonClass="button-outline"
      />
      <PasswordStep
        title={m.two_step_turn_off()}
        lead={m.two_step_turn_off_lead()}
        intent="turn-off"
        button={m.two_step_turn_off()}
        buttonClass="button-danger"
      />
    </>
  );
}
