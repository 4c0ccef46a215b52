import { Search } from "lucide-react";
import { useState } from "react";
import { useLocation } from "react-router";
import { CourseSearch } from "~/features/catalogue/courses/components/course-search";
import { m } from "~/paraglide/messages.js";
import { Dialog } from "~/ui/dialog";
import { DialogLink } from "~/ui/dialog-link";

/** The header's search icon, and the overlay that it opens. */
export function SearchOverlay({ className }: { className: string }) {
  const { key } = useLocation();
  const [openedAt, setOpenedAt] = useState<string>();
  // Going anywhere closes it.
  if (openedAt && openedAt !== key) setOpenedAt(undefined);

  return (
    <>
      <DialogLink
        to="/courses"
        onOpen={() => setOpenedAt(key)}
        aria-label={m.search_courses()}
        className={className}
      >
        <Search size={22} />
      </DialogLink>
      {openedAt && (
        <Dialog
          title={m.search_courses()}
          onClose={() => setOpenedAt(undefined)}
          closeOnBackdrop
          className="mt-3 max-w-2xl sm:mt-24 sm:max-h-[calc(100dvh-8rem)]"
        >
          <CourseSearch />
        </Dialog>
      )}
    </>
  );
}
