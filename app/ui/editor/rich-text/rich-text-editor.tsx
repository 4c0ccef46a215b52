import { EditorContent, useEditor } from "@tiptap/react";
import { useState } from "react";
import { extensions } from "./extensions";
import { Toolbar } from "./toolbar";
import "./rich-text-editor.css";

export interface RichTextEditorProps {
  id: string;
  label: string;
  lang?: string;
  "aria-invalid"?: boolean;
  "aria-describedby"?: string;
  /** Read once. `onChange` is called only for an edit, so untouched text is saved as it was. */
  html: string;
  onChange(html: string): void;
}

export default function RichTextEditor(props: RichTextEditorProps) {
  const { id, label, lang = "en", html, onChange } = props;
  const [content] = useState(html);
  const editor = useEditor({
    extensions,
    content,
    injectCSS: false,
    immediatelyRender: true,
    editorProps: {
      attributes: {
        id,
        lang,
        role: "textbox",
        "aria-multiline": "true",
        "aria-label": label,
        "aria-invalid": String(props["aria-invalid"] ?? false),
        "aria-describedby": props["aria-describedby"] ?? "",
        class:
          "rich-text max-h-[60dvh] min-h-40 max-w-none flex-1 overflow-y-auto p-3 outline-none",
      },
    },
    onUpdate: ({ editor }) => onChange(editor.isEmpty ? "" : editor.getHTML()),
  });

  return (
    <div className="input flex h-full flex-col p-0 outline-action has-[.ProseMirror-focused]:outline-3 has-[.ProseMirror[aria-invalid=true]]:border-2 has-[.ProseMirror[aria-invalid=true]]:border-danger">
      <Toolbar editor={editor} label={label} />
      <EditorContent editor={editor} className="flex flex-1 flex-col" />
    </div>
  );
}
