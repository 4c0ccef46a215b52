import { ExternalLink, Laptop, Smartphone, Tablet } from "lucide-react";
import { useState } from "react";
import { m } from "~/paraglide/messages.js";
import { Dialog } from "~/ui/dialog";
import { EmptyState } from "~/ui/empty-state";
import { useMediaQuery } from "~/ui/use-media-query";
import { PreviewFrame } from "./preview-frame";
import { useBlockedInspection } from "./use-blocked-inspection";

const mobile = { width: 320, icon: Smartphone, label: m.preview_mobile };
const tablet = { width: 768, icon: Tablet, label: m.preview_tablet };
const laptop = { width: 1400, icon: Laptop, label: m.preview_laptop };

interface PreviewDialogProps {
  title: string;
  url: string;
  canBeFramed: boolean;
  onClose(): void;
}

export function PreviewDialog({ title, url, canBeFramed, onClose }: PreviewDialogProps) {
  const [chosen, choose] = useState(laptop);
  const isPhone = useMediaQuery("(max-width: 576px)");
  useBlockedInspection();

  if (!canBeFramed) {
    return (
      <Dialog title={title} onClose={onClose} closeOnBackdrop className="my-auto max-w-xl">
        <EmptyState title={m.preview_unavailable()} icon="lucide:eye-off">
          <p>{m.preview_unavailable_text()}</p>
          <NewTabLink url={url} className="button mt-3" />
        </EmptyState>
      </Dialog>
    );
  }

  return (
    <Dialog
      title={title}
      onClose={onClose}
      closeOnBackdrop
      className="my-auto h-[calc(100dvh-1.5rem)] max-h-none max-w-[92rem] *:flex *:h-full *:flex-col"
    >
      <div className="-mt-2 mb-3 flex items-center justify-between gap-3">
        {!isPhone && (
          <fieldset aria-label={m.preview_screen()} className="flex gap-2">
            {[mobile, tablet, laptop].map((device) => (
              <button
                key={device.width}
                type="button"
                aria-pressed={device === chosen}
                onClick={() => choose(device)}
                className="pill gap-2 aria-pressed:border-text aria-pressed:bg-text aria-pressed:text-page"
              >
                <device.icon size={18} />
                {device.label()}
              </button>
            ))}
          </fieldset>
        )}
        <NewTabLink url={url} className="link flex min-h-11 items-center gap-1.5 text-small" />
      </div>
      <PreviewFrame
        title={m.preview_of({ title })}
        url={url}
        width={(isPhone ? mobile : chosen).width}
        className="-mx-5 -mb-5 flex-1 border-t sm:-mx-6 sm:-mb-6"
      />
    </Dialog>
  );
}

function NewTabLink({ url, className }: { url: string; className: string }) {
  return (
    <a href={url} target="_blank" rel="noreferrer" className={className}>
      {m.preview_new_tab()}
      <ExternalLink size={16} />
    </a>
  );
}
