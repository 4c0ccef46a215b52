import { Link } from "react-router";
import { logOut } from "~/features/accounts/log-out.server";
import { m } from "~/paraglide/messages.js";
import { callerOf, load, redirectWithMessage, submit } from "~/platform/pages";
import { perform } from "~/platform/perform";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { PasswordField } from "~/ui/form/text-fields";
import { Notice } from "~/ui/notice";
import { checkErasure, erasePerson } from "~/workflows/erase-person.server";
import type { Route } from "./+types/delete-profile";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, checkErasure);
export const action = (args: Route.ActionArgs) =>
  submit(args, erasePerson, async ({ message }) => {
    // The login has ended; this clears its cookie.
    await perform(logOut, {}, callerOf(args));
    return redirectWithMessage(args, "/", message);
  });

export default function DeleteProfile({ loaderData }: Route.ComponentProps) {
  const { obstacles, hasUnconfirmedEmail } = loaderData;
  const erased = [m.erase_goes_login(), m.erase_goes_profile(), m.data_holds_sent()];
  return (
    <>
      <AreaHeading title={m.shell_delete()} lead={m.erase_lead()} />
      <div className="card grid gap-5 p-4 sm:p-6">
        <div className="grid gap-5 md:grid-cols-2 md:gap-8">
          <section>
            <h2 className="text-title">{m.erase_goes()}</h2>
            <ul className="mt-2 grid list-disc gap-1 pl-5">
              {erased.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </section>
          <section>
            <h2 className="text-title">{m.erase_stays()}</h2>
            <p className="mt-2">{m.erase_stays_text()}</p>
            <Link to="/account/data" className="link mt-1 inline-block py-2">
              {m.erase_copy_first()}
            </Link>
          </section>
        </div>
        {obstacles.map((obstacle) => (
          <Notice key={obstacle} tone="warning">
            {obstacle}
          </Notice>
        ))}
        {obstacles.length === 0 && (
          <ActionForm className="grid gap-5 border-t pt-5">
            {hasUnconfirmedEmail && <Notice>{m.erase_unconfirmed()}</Notice>}
            <PasswordField
              name="password"
              label={m.label_password()}
              hint={m.erase_password_hint()}
              className="max-w-sm"
            />
            <SubmitButton className="button-danger justify-self-start">
              {m.erase_confirm()}
            </SubmitButton>
          </ActionForm>
        )}
      </div>
    </>
  );
}
