import { Link } from "react-router";
import { m } from "~/paraglide/messages.js";
import { FormPage } from "~/ui/form/form-page";

/** `renewAt` is the page that gives a new link. */
export function DeadLink({ renewAt, note = "" }: { renewAt: string; note?: string }) {
  return (
    <FormPage title={m.link_dead_title()} lead={`${m.link_dead()} ${note}`}>
      <Link to={renewAt} className="button">
        {m.link_ask_again()}
      </Link>
    </FormPage>
  );
}
