import { MapPin } from "lucide-react";
import { coverUrl } from "~/lib/covers";
import { m } from "~/paraglide/messages.js";
import { ClickToLoadFrame } from "~/ui/click-to-load-frame";
import type { Office } from "../get-company.server";

/** Degrees on each side of the office: about a kilometre. */
const margin = 0.01;

export function OfficeMap({ office: { id, city, latitude, longitude } }: { office: Office }) {
  if (latitude === null || longitude === null) return null;
  const box = [longitude - margin, latitude - margin, longitude + margin, latitude + margin];
  const bbox = box.map((degrees) => degrees.toFixed(4)).join();
  return (
    <ClickToLoadFrame
      title={m.map_of({ city })}
      src={`https://www.openstreetmap.org/export/embed.html?bbox=${bbox}&layer=mapnik&marker=${latitude},${longitude}`}
      href={`https://www.openstreetmap.org/?mlat=${latitude}&mlon=${longitude}#map=16/${latitude}/${longitude}`}
      poster={coverUrl({ tint: "green", seed: id })}
      className="aspect-8/5"
    >
      <MapPin size={18} />
      {m.show_map_of({ city })}
    </ClickToLoadFrame>
  );
}
