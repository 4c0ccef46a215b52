import { isRouteErrorResponse, useHref } from "react-router";
import { coverUrl } from "~/lib/covers";
import { m } from "~/paraglide/messages.js";
import { UnlistedPageMeta } from "./page-meta";

function wordingOf(error: unknown) {
  const response = isRouteErrorResponse(error) ? error : undefined;
  const status = response?.status ?? 500;
  if (status === 404) {
    return {
      status,
      icon: "lucide:map-pin-off",
      title: m.not_found_title(),
      text: m.not_found_text(),
    };
  }
  if (status >= 500) {
    return { status, icon: "lucide:wrench", title: m.failure_title(), text: m.error_unexpected() };
  }
  // The router words a 405 itself, in English and for programmers.
  const cause = status === 405 ? m.error_no_form() : response?.data;
  const text = typeof cause === "string" ? cause : m.error_malformed();
  return status === 403
    ? { status, icon: "lucide:lock", title: m.forbidden_title(), text }
    : { status, icon: "lucide:circle-alert", title: m.refused_title(), text };
}

export function ErrorView({ error }: { error: unknown }) {
  const { status, icon, title, text } = wordingOf(error);
  return (
    <div className="page grid items-center gap-8 py-10 md:grid-cols-2 md:gap-16 md:py-20">
      <UnlistedPageMeta title={title} />
      <div>
        <p className="font-semibold text-quiet">{m.error_status({ status })}</p>
        <h1 className="text-banner">{title}</h1>
        <p className="mt-3 text-lead text-quiet">{text}</p>
        {/* A whole new page load, in case it is the scripts that have failed. */}
        <a href={useHref("/")} className="button mt-6">
          {m.back_to_home()}
        </a>
      </div>
      <img
        src={coverUrl({ tint: "night", seed: status, icon })}
        alt=""
        className="aspect-8/5 w-full rounded-card"
      />
    </div>
  );
}
