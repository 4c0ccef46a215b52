import { useState } from "react";
import { m } from "~/paraglide/messages.js";
import { SampleBadge } from "~/ui/badge";
import { isPlainClick } from "~/ui/dialog-link";
import { GalleryImage } from "./gallery-image";
import type { Gallery } from "./get-gallery.server";
import { PictureOverlay } from "./picture-overlay";
import "./gallery.css";

const firstRow = 3;

export function PictureGrid({ name, pictures }: Gallery) {
  const [opened, setOpened] = useState<number>();
  const isActivities = name === "activities";
  return (
    <>
      <ul className="gallery" data-plain-on-phones={isActivities || undefined}>
        {pictures.map((item, index) => (
          <li key={item.id} className="relative">
            <figure>
              <div className="overflow-hidden rounded-card">
                <GalleryImage item={item} eager={index < firstRow} />
              </div>
              <figcaption className="mt-2 text-small leading-snug text-quiet">
                {item.caption}
                <span className="absolute top-2 left-2.5">{item.sample && <SampleBadge />}</span>
              </figcaption>
            </figure>
            <a
              href={item.picture}
              aria-haspopup="dialog"
              className="absolute inset-0 cursor-zoom-in rounded-card"
              onClick={(event) => {
                if (!isPlainClick(event)) return;
                event.preventDefault();
                setOpened(index);
              }}
            >
              <span className="sr-only">{m.gallery_enlarge({ caption: item.caption })}</span>
            </a>
          </li>
        ))}
      </ul>
      {opened !== undefined && (
        <PictureOverlay
          pictures={pictures}
          startAt={opened}
          holdsPage={isActivities}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
