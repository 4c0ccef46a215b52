import { Link } from "react-router";
import { m } from "~/paraglide/messages.js";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { PasswordField, TextField } from "~/ui/form/text-fields";
import type { TwoStep } from "../two-step/set-up-two-step.server";
import { Panel } from "./panel";

interface PasswordStepProps {
  title: string;
  lead?: string;
  intent: string;
  button: string;
  buttonClass?: string;
}

/** A step that asks for nothing but the password. */
export function PasswordStep({
  intent,
  button,
  buttonClass = "button",
  ...panel
}: PasswordStepProps) {
  return (
    <Panel {...panel}>
      <ActionForm intent={intent} className="grid max-w-sm gap-5">
        <PasswordField name="password" label={m.password_current()} />
        <SubmitButton className={`${buttonClass} justify-self-start`}>{button}</SubmitButton>
      </ActionForm>
    </Panel>
  );
}

export function ScanStep({ setUp: { qr, uri, key } }: { setUp: NonNullable<TwoStep["setUp"]> }) {
  return (
    <Panel title={m.two_step_scan()} lead={m.two_step_apps()}>
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
        <img src={qr} alt={m.two_step_qr()} className="size-52 rounded-control border" />
        <div className="grid flex-1 basis-56 justify-items-start gap-2">
          <a href={uri} className="button-outline lg:hidden">
            {m.two_step_open_app()}
          </a>
          <p className="text-quiet">{m.two_step_key()}</p>
          <code className="rounded-control bg-sunken px-3 py-2 select-all">
            {key.replace(/.{4}(?!$)/g, "$& ")}
          </code>
        </div>
      </div>
      <ActionForm intent="turn-on" className="grid max-w-sm gap-5">
        <TextField
          name="code"
          label={m.two_step_first_code()}
          inputMode="numeric"
          autoComplete="one-time-code"
        />
        <SubmitButton>{m.two_step_turn_on()}</SubmitButton>
      </ActionForm>
    </Panel>
  );
}

export function RecoveryCodes({ codes }: { codes: string[] }) {
  const file = `data:text/plain,${encodeURIComponent(codes.join("\r\n"))}`;
  return (
    <Panel title={m.two_step_codes()} lead={<span role="status">{m.two_step_codes_lead()}</span>}>
      <ul className="grid max-w-md grid-cols-2 gap-2 rounded-control bg-sunken p-4 font-mono">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        <a href={file} download="recovery-codes.txt" className="button">
          {m.two_step_codes_download()}
        </a>
        <Link to="/myarea" className="button-outline">
          {m.two_step_codes_kept()}
        </Link>
      </div>
    </Panel>
  );
}
