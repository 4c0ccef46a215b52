import { Link } from "react-router";
import type { Handover } from "../handover.server";
import { LinkHandover } from "./link-handover";

/** Takes the place of the form at `new` or `invite` below a list of accounts. */
export function InvitationSent(props: { personId: number; invitation: Handover }) {
  return (
    <div className="max-w-3xl">
      <LinkHandover handover={props.invitation} />
      <p className="mt-3 flex gap-6">
        <Link to={`../${props.personId}`} relative="path" className="link py-2">
          Open the account
        </Link>
        <Link to="." className="link py-2">
          Add another
        </Link>
      </p>
    </div>
  );
}
