import { ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, useState } from "react";
import { m } from "~/paraglide/messages.js";
import { SampleBadge } from "~/ui/badge";
import { Dialog } from "~/ui/dialog";
import { GalleryImage } from "./gallery-image";
import type { GalleryPicture } from "./get-gallery.server";

interface PictureOverlayProps {
  pictures: GalleryPicture[];
  startAt: number;
  /** Takes the page to its top and holds it there, and closes on a click beside the picture. */
  holdsPage: boolean;
  onClose(): void;
}

const keySteps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function PictureOverlay({ pictures, startAt, holdsPage, onClose }: PictureOverlayProps) {
  const [index, setIndex] = useState(startAt);
  const total = pictures.length;
  const step = (by: number) => setIndex((index + by + total) % total);

  useEffect(() => {
    if (holdsPage) scrollTo(0, 0);
  }, [holdsPage]);

  useEffect(() => {
    const stepWithKeys = ({ key }: KeyboardEvent) => step(keySteps[key] ?? 0);
    addEventListener("keydown", stepWithKeys);
    return () => removeEventListener("keydown", stepWithKeys);
  });

  const shown = pictures[index];
  if (!shown) return null;
  return (
    <Dialog
      title={shown.caption}
      onClose={onClose}
      closeOnBackdrop={holdsPage}
      className={`picture-overlay ${holdsPage ? "" : "lets-page-scroll"}`}
    >
      <GalleryImage key={shown.id} item={shown} eager />
      <div className="mt-3 flex items-center justify-center gap-4">
        <button
          type="button"
          aria-label={m.previous()}
          onClick={() => step(-1)}
          className="icon-button"
        >
          <ChevronLeft />
        </button>
        <p role="status" className="flex items-center gap-3 text-small tabular-nums">
          {m.gallery_position({ place: index + 1, total })}
          <span className="sr-only">{shown.caption}</span>
          {shown.sample && <SampleBadge />}
        </p>
        <button type="button" aria-label={m.next()} onClick={() => step(1)} className="icon-button">
          <ChevronRight />
        </button>
      </div>
    </Dialog>
  );
}
