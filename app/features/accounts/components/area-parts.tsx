import { ChevronRight } from "lucide-react";
import { Link } from "react-router";
import { can } from "~/lib/permissions";
import { m } from "~/paraglide/messages.js";
import { FactList } from "~/ui/fact-list";
import { Notice } from "~/ui/notice";
import type { MyLogin } from "../sessions/get-my-login.server";
import { Panel } from "./panel";

const requestNotes = {
  teacher: { pending: m.request_teacher_pending, declined: m.request_teacher_declined },
  intern: { pending: m.request_intern_pending, declined: m.request_intern_declined },
};

/** How the person's requests for a role stand. */
export function RequestNotices({ requests }: Pick<MyLogin, "requests">) {
  return requests.map(({ role, status }) => (
    <Notice key={role} tone={status === "pending" ? "warning" : "neutral"}>
      {requestNotes[role][status === "pending" ? "pending" : "declined"]()}
    </Notice>
  ));
}

/** A part of the profile. Details that were not given are left out. */
export function DetailsPanel(props: {
  title: string;
  details: [string, string | number | null][];
}) {
  const facts = props.details.flatMap(([label, value]) => (value === null ? [] : { label, value }));
  return (
    <Panel title={props.title} lead={facts.length === 0 && m.area_no_details()}>
      {facts.length > 0 && <FactList facts={facts} />}
      <Link to="/account/profile" className="button-outline justify-self-start">
        {m.area_edit_details()}
      </Link>
    </Panel>
  );
}

/** The person's other areas, and the ones that they could join. */
export function WhereNext({ login, here }: { login: MyLogin; here: string }) {
  const { roles, requests } = login;
  const learns = roles.includes("student") || roles.includes("intern");
  const teaches =
    roles.includes("teacher") ||
    requests.some(({ role, status }) => role === "teacher" && status === "pending");
  const places = [
    { to: "/courses", title: m.area_browse, text: m.area_browse_text },
    {
      to: "/student",
      title: learns ? m.area_student_title : m.area_student_join,
      text: m.area_student_text,
    },
    {
      to: "/teacher",
      title: teaches ? m.area_teacher_title : m.area_teacher_join,
      text: m.area_teacher_text,
    },
    ...(can(login, "office:enter")
      ? [{ to: "/adminpannel", title: m.area_office, text: m.area_office_text }]
      : []),
  ];
  return (
    <Panel title={m.area_next()}>
      <ul className="-my-2 divide-y">
        {places
          .filter(({ to }) => to !== here)
          .map(({ to, title, text }) => (
            <li key={to}>
              <Link to={to} className="group flex items-center justify-between gap-4 py-3">
                <span>
                  <span className="block font-semibold text-action group-hover:underline">
                    {title()}
                  </span>
                  <span className="text-quiet">{text()}</span>
                </span>
                <ChevronRight size={20} className="flex-none text-quiet" />
              </Link>
            </li>
          ))}
      </ul>
    </Panel>
  );
}
