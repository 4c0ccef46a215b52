import { useEffect } from "react";
import { useFetcher, useHref } from "react-router";

const path = "/login-status";

/**
 * A cached page knows only that a login cookie is present. This asks whether it still works; if
 * not, the answer clears it, and the page is drawn again for a visitor.
 */
export function useStaleLoginCheck(hasCookie: boolean): void {
  const url = useHref(path);
  const { submit } = useFetcher();
  useEffect(() => {
    if (!hasCookie) return;
    fetch(url)
      .then((response) => response.json())
      .then(async ({ isLoggedIn }) => {
        // The site's frame loads afresh only after a submission.
        if (isLoggedIn === false) await submit(null, { method: "post", action: path });
      })
      // Offline, the page is as useful as it was.
      .catch(() => {});
  }, [hasCookie, url, submit]);
}
