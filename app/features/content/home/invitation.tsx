import { Link } from "react-router";
import { m } from "~/paraglide/messages.js";
import { Kolam } from "./kolam";

export function Invitation({ title, text }: { title: string; text: string }) {
  return (
    <div className="on-deep relative mb-6 md:mb-8">
      <div className="relative h-16 md:absolute md:right-0 md:h-full md:w-1/3">
        <Kolam />
      </div>
      <div className="page py-10 md:py-18">
        <div className="md:w-3/5">
          <h2 className="text-banner">{title}</h2>
          <p className="mt-3 max-w-xl text-on-deep-quiet">{text}</p>
          <div className="mt-6 flex flex-wrap items-center gap-3">
            <Link to="/becamemember" className="button-accent">
              {m.home_get_started()}
            </Link>
            <Link
              to="/signup"
              className="button border-on-deep-quiet bg-transparent text-on-deep hover:bg-deep-raised"
            >
              {m.home_join()}
            </Link>
            <Link
              to="/courses"
              className="link py-2.5 text-small font-semibold text-on-deep sm:px-2"
            >
              {m.view_all_courses()}
            </Link>
          </div>
        </div>
      </div>
    </div>
  );
}
