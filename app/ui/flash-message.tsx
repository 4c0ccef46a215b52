import { X } from "lucide-react";
import { useState } from "react";
import { useLocation } from "react-router";
import { m } from "~/paraglide/messages.js";
import { Notice } from "./notice";

/** The message of `redirectWithMessage`. It belongs to the page that it arrived with. */
export function FlashMessage({ message }: { message: string }) {
  const { key } = useLocation();
  const [shownAt, setShownAt] = useState<string | null>(key);
  if (shownAt !== key) return null;
  return (
    <div className="fixed inset-x-3 bottom-3 z-50 mx-auto max-w-xl rounded-control shadow-raised">
      <Notice tone="success">
        <div className="flex items-center justify-between gap-4">
          {message}
          <button
            type="button"
            aria-label={m.dismiss()}
            onClick={() => setShownAt(null)}
            className="icon-button -m-2"
          >
            <X size={20} />
          </button>
        </div>
      </Notice>
    </div>
  );
}
