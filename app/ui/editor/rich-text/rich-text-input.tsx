import { lazy, Suspense, useEffect, useState } from "react";
import type { RichTextEditorProps } from "./rich-text-editor";

const RichTextEditor = lazy(() => import("./rich-text-editor"));

/** Fetches Tiptap the first time that a rich text is shown, and only in the browser. */
export function RichTextInput(props: RichTextEditorProps) {
  const [isInBrowser, setInBrowser] = useState(false);
  useEffect(() => setInBrowser(true), []);

  const waiting = (
    <p id={props.id} tabIndex={-1} className="input min-h-52 text-quiet">
      Loading the editor…
    </p>
  );
  return (
    <Suspense fallback={waiting}>{isInBrowser ? <RichTextEditor {...props} /> : waiting}</Suspense>
  );
}
