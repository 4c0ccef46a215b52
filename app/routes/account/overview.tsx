import { Link } from "react-router";
import { getOwnProfile } from "~/features/profile/get-own-profile.server";
import { formatPhone } from "~/lib/phone";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { FactList } from "~/ui/fact-list";
import type { Route } from "./+types/overview";

export const loader = (args: Route.LoaderArgs) => load(args, getOwnProfile);

/** The area of someone who neither studies, teaches nor works here. */
export default function Overview({ loaderData: { profile } }: Route.ComponentProps) {
  const { name, email, phone, city } = profile;
  const facts = [
    { label: m.label_full_name(), value: name },
    { label: m.label_email(), value: email },
    { label: m.label_phone(), value: phone && formatPhone(phone) },
    { label: m.person_city(), value: city },
  ];
  return (
    <>
      <AreaHeading title={m.shell_dashboard()} />
      <EmptyState title={m.overview_find_course()} icon="lucide:graduation-cap">
        <p>{m.overview_find_course_text()}</p>
        <Link to="/courses" className="button mt-3">
          {m.overview_browse()}
        </Link>
      </EmptyState>
      <section className="card mt-4 p-5">
        <div className="mb-3 flex flex-wrap items-baseline justify-between gap-x-4">
          <h2 className="text-title">{m.overview_details()}</h2>
          <Link to="/account/profile" className="link py-1">
            {m.overview_change()}
          </Link>
        </div>
        <FactList facts={facts.filter(({ value }) => value)} />
      </section>
    </>
  );
}
