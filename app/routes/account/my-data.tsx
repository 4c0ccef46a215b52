import { Download } from "lucide-react";
import { Link } from "react-router";
import { getProfileHeader } from "~/features/profile/get-profile-header.server";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import type { Route } from "./+types/my-data";

export const loader = (args: Route.LoaderArgs) => load(args, getProfileHeader);

export default function MyData() {
  const contents = [m.data_holds_profile(), m.data_holds_logins(), m.data_holds_sent()];
  return (
    <>
      <AreaHeading title={m.shell_download()} lead={m.data_lead()} />
      <div className="card grid justify-items-start gap-4 p-4 sm:p-6">
        <div>
          <h2 className="text-title">{m.data_holds()}</h2>
          <ul className="mt-2 grid list-disc gap-1 pl-5">
            {contents.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
        <p className="max-w-prose text-quiet">{m.data_needs_email()}</p>
        <Link to="/account/data/download" reloadDocument className="button">
          <Download size={18} /> {m.data_download()}
        </Link>
      </div>
    </>
  );
}
