import { useEffect, useState } from "react";
import { useNavigation } from "react-router";
import { m } from "~/paraglide/messages.js";

/** Shows while the next page is on its way, unless it comes at once. */
export function LoadingNotice() {
  const isLoading = useNavigation().state === "loading";
  const [isSlow, setSlow] = useState(false);

  useEffect(() => {
    if (!isLoading) return;
    const timer = setTimeout(setSlow, 200, true);
    return () => {
      clearTimeout(timer);
      setSlow(false);
    };
  }, [isLoading]);

  return (
    <div aria-live="polite" className="pointer-events-none fixed inset-x-0 top-0 z-50 text-center">
      {isSlow && (
        <span className="inline-block rounded-b-control bg-accent px-5 py-1 text-small font-semibold text-on-accent">
          {m.loading()}
        </span>
      )}
    </div>
  );
}
