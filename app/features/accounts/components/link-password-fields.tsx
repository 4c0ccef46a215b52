import { m } from "~/paraglide/messages.js";
import { HiddenField, TextField } from "~/ui/form/text-fields";
import { NewPasswordField } from "./sign-up-fields";

export function LinkPasswordFields({
  token,
  loginName,
}: {
  token: string;
  loginName: string | null;
}) {
  return (
    <>
      <HiddenField name="token" value={token} />
      {/* A field, so that a password manager files the new password under the right name. */}
      <TextField
        name="username"
        label={m.reset_login_name()}
        defaultValue={loginName ?? ""}
        autoComplete="username"
        readOnly
      />
      <NewPasswordField label={m.password_new()} />
    </>
  );
}
