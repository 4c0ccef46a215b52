import { Link } from "react-router";
import { m } from "~/paraglide/messages.js";
import { FormPage } from "~/ui/form/form-page";

export function AlreadyLoggedIn({ name }: { name: string }) {
  return (
    <FormPage title={m.login_already()} lead={m.login_as({ name })}>
      <Link to="/myarea" className="button">
        {m.nav_my_area()}
      </Link>
    </FormPage>
  );
}
