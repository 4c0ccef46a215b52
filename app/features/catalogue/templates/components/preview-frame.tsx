import { useEffect, useRef, useState } from "react";

interface PreviewFrameProps {
  title: string;
  url: string;
  /** The width at which the site lays itself out, in pixels. */
  width: number;
  className: string;
}

/** A site as a screen of this width shows it, scaled down where there is less room. */
export function PreviewFrame({ title, url, width, className }: PreviewFrameProps) {
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(width);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect.width ?? 0));
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);

  const scale = room > 0 ? Math.min(1, room / width) : 1;
  return (
    <div ref={stage} className={`relative overflow-clip bg-sunken ${className}`}>
      <iframe
        title={title}
        src={url}
        // A page of this site that kept its origin and ran scripts could lift its own sandbox.
        sandbox={url.startsWith("/") ? "" : "allow-scripts allow-same-origin"}
        referrerPolicy="no-referrer"
        style={{ width, height: `${100 / scale}%`, scale }}
        className="absolute left-1/2 origin-top -translate-x-1/2 bg-card ring ring-rule"
      />
    </div>
  );
}
