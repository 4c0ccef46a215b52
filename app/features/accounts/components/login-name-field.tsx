import { m } from "~/paraglide/messages.js";
import { EmailField } from "~/ui/form/text-fields";

export function LoginNameField() {
  return (
    <EmailField
      name="email"
      type="text"
      inputMode="email"
      label={m.login_name()}
      autoComplete="username"
    />
  );
}
