import { type Editor, useEditorState } from "@tiptap/react";
import { Ellipsis, Link } from "lucide-react";
import { type ComponentProps, type KeyboardEvent, useState } from "react";
import { IconButton } from "../icon-button";
import { LinkDialog } from "./link-dialog";
import { everydayTools, moreTools, type Tool, tableTools } from "./tools";

const allTools = [...everydayTools, ...moreTools, ...tableTools];

/** One stop for Tab, with the arrow keys moving inside it. */
export function Toolbar({ editor, label }: { editor: Editor; label: string }) {
  const [showsMore, setShowsMore] = useState(false);
  const [isLinking, setLinking] = useState(false);
  const { pressed, isLink, isTable } = useEditorState({
    editor,
    selector: () => ({
      pressed: allTools.map(({ active }) => active && editor.isActive(...active)),
      isLink: editor.isActive("link"),
      isTable: editor.isActive("table"),
    }),
  });

  const buttonOf = (tool: Tool): ComponentProps<typeof IconButton> => ({
    label: tool.label,
    icon: tool.icon,
    "aria-pressed": pressed[allTools.indexOf(tool)],
    onClick: () => tool.apply(editor.chain().focus()).run(),
  });
  const buttons: ComponentProps<typeof IconButton>[] = [
    ...everydayTools.map(buttonOf),
    {
      label: isLink ? "Change link" : "Link",
      icon: Link,
      "aria-haspopup": "dialog",
      onClick: () => setLinking(true),
    },
    {
      label: "More tools",
      icon: Ellipsis,
      "aria-expanded": showsMore,
      onClick: () => setShowsMore(!showsMore),
    },
    ...(showsMore ? moreTools.map(buttonOf) : []),
    ...(isTable ? tableTools.map(buttonOf) : []),
  ];
  const [lastUsed, setLastUsed] = useState(0);
  const stop = lastUsed < buttons.length ? lastUsed : 0;

  function moveFocus(event: KeyboardEvent<HTMLElement>) {
    const targets: Record<string, number> = {
      ArrowLeft: stop - 1,
      ArrowRight: stop + 1,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    [...event.currentTarget.querySelectorAll("button")].at(target % buttons.length)?.focus();
  }

  return (
    <>
      <div
        role="toolbar"
        aria-label={`Formatting for ${label}`}
        onKeyDown={moveFocus}
        // The text keeps its selection, and a phone its keyboard.
        onMouseDown={(event) => event.preventDefault()}
        className="flex flex-wrap border-b text-quiet"
      >
        {buttons.map((button, index) => (
          <IconButton
            // biome-ignore lint/suspicious/noArrayIndexKey: a button's label changes, its place does not
            key={index}
            {...button}
            tabIndex={index === stop ? 0 : -1}
            onFocus={() => setLastUsed(index)}
          />
        ))}
      </div>
      {isLinking && <LinkDialog editor={editor} onClose={() => setLinking(false)} />}
    </>
  );
}
