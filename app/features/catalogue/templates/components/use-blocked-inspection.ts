import { useEffect } from "react";

/** By the key's place, since a Hindi layout or a Mac's Option key changes its letter. */
function isDeveloperShortcut({ code, ctrlKey, shiftKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (code === "F12") return true;
  if (code === "KeyU") return (ctrlKey && !altKey) || metaKey;
  return /^Key[IJCK]$/.test(code) && ((ctrlKey && shiftKey) || (metaKey && altKey));
}

/**
 * Turns off the context menu and the developer tools' shortcuts while its component is shown.
 * This protects nothing: the previewed site is public, and events inside its frame never get here.
 */
export function useBlockedInspection(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    document.addEventListener(
      "keydown",
      (event) => isDeveloperShortcut(event) && event.preventDefault(),
      options,
    );
    return () => listening.abort();
  }, []);
}
