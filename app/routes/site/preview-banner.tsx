import { useLocation } from "react-router";
import { previewParameter } from "~/lib/content-paths";
import { localisePath } from "~/lib/locale";
import { getLocale } from "~/paraglide/runtime.js";

/** Only staff see it, so it is in English. Following a link leaves the preview. */
export function PreviewBanner({ editPath }: { editPath: string }) {
  const { pathname, search } = useLocation();
  if (!new URLSearchParams(search).has(previewParameter)) return null;
  const isHindi = getLocale() === "hi";
  return (
    <aside lang="en" aria-label="Preview" className="bg-accent text-small text-on-accent">
      <meta name="robots" content="noindex" />
      <div className="page flex flex-wrap items-center gap-x-5 py-1">
        <p className="mr-auto py-1">
          <strong>Preview.</strong> Only staff can see this version.
        </p>
        <a href={localisePath(pathname, isHindi ? "en" : "hi") + search} className="py-2 underline">
          See it in {isHindi ? "English" : "Hindi"}
        </a>
        <a href={editPath} className="py-2 underline">
          Edit
        </a>
      </div>
    </aside>
  );
}
