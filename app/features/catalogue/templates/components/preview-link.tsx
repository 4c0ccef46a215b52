import { Eye } from "lucide-react";
import { useState } from "react";
import { m } from "~/paraglide/messages.js";
import { isPlainClick } from "~/ui/dialog-link";
import type { TemplateCard } from "../template-cards.server";
import { PreviewDialog } from "./preview-dialog";

interface PreviewLinkProps {
  template: Pick<TemplateCard, "title" | "preview">;
  className: string;
}

/** Opens the preview dialog. Before scripts load, it is a link to the site itself. */
export function PreviewLink({ template: { title, preview }, className }: PreviewLinkProps) {
  const [isOpen, setOpen] = useState(false);
  if (!preview) return null;
  return (
    <>
      <a
        href={preview.url}
        rel="noreferrer"
        aria-haspopup="dialog"
        className={className}
        onClick={(event) => {
          if (!isPlainClick(event)) return;
          event.preventDefault();
          setOpen(true);
        }}
      >
        <Eye size={18} />
        {m.preview_open()}
        <span className="sr-only">: {title}</span>
      </a>
      {isOpen && <PreviewDialog title={title} {...preview} onClose={() => setOpen(false)} />}
    </>
  );
}
