import type { Editor } from "@tiptap/react";
import { useId, useState } from "react";
import { Dialog } from "../../dialog";
import { linkAddress } from "./link-address";

/** It has no form of its own, since it opens inside one. */
export function LinkDialog({ editor, onClose }: { editor: Editor; onClose(): void }) {
  const id = useId();
  const current: string | undefined = editor.getAttributes("link").href;
  const [typed, setTyped] = useState(current ?? "");
  const [isRefused, setRefused] = useState(false);
  const wholeLink = () => editor.chain().focus().extendMarkRange("link");

  function apply() {
    const href = linkAddress(typed);
    if (!href) return setRefused(true);
    if (editor.state.selection.empty && !current) {
      const marks = [{ type: "link", attrs: { href } }];
      wholeLink().insertContent({ type: "text", text: typed.trim(), marks }).run();
    } else wholeLink().setLink({ href }).run();
    onClose();
  }

  function remove() {
    wholeLink().unsetLink().run();
    onClose();
  }

  return (
    <Dialog title={current ? "Change link" : "Add a link"} onClose={onClose}>
      <label htmlFor={id} className="font-semibold">
        Address
      </label>
      <div id={`${id}-notes`}>
        <p className="text-quiet">
          A website, a page of this site such as /courses, an email address or a phone number
        </p>
        <p role="alert" className="font-semibold text-danger">
          {isRefused && "This is not an address. Write it like example.com/page."}
        </p>
      </div>
      <input
        id={id}
        data-autofocus
        inputMode="url"
        autoCapitalize="none"
        aria-describedby={`${id}-notes`}
        aria-invalid={isRefused || undefined}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          apply();
        }}
        className="input mt-1"
      />
      <div className="mt-5 flex flex-wrap justify-end gap-2">
        {current && (
          <button type="button" onClick={remove} className="button-danger">
            Remove link
          </button>
        )}
        <button type="button" onClick={apply} className="button">
          Set link
        </button>
      </div>
    </Dialog>
  );
}
