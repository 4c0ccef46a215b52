import { ArrowLeft, ArrowRight } from "lucide-react";
import { Children, type ReactNode, useEffect, useRef, useState } from "react";
import { m } from "~/paraglide/messages.js";
import type { CarouselControls } from "./carousel-engine";
import { useHasBeenSeen, useMayMove } from "./motion";
import { PauseButton } from "./pause-button";

interface CarouselProps {
  label: string;
  /** Classes that set how many show at each width: `[--slides:1] md:[--slides:3]`. */
  slides: string;
  direction?: "ltr" | "rtl";
  /** How long a move takes and how long a slide stays, in milliseconds. */
  speed?: number;
  delay?: number;
  /** Goes above the slides, beside the buttons. */
  heading?: ReactNode;
  /** Goes beside the slides, and holds them still under the pointer as they do. */
  panel?: ReactNode;
  /** One element for each slide. */
  children: ReactNode;
}

/** A row that the browser scrolls by itself, until it nears the screen and its engine is fetched. */
export function Carousel(props: CarouselProps) {
  const { label, slides, direction = "ltr", speed = 1000, delay = 3000, panel } = props;
  const viewport = useRef<HTMLDivElement>(null);
  const Engine = useEngine(useHasBeenSeen(viewport, { rootMargin: "300px" }));
  const [controls, setControls] = useState<CarouselControls>();
  const [isPaused, setPaused] = useState(false);
  const [isHovered, setHovered] = useState(false);
  const [hasFocus, setFocus] = useState(false);
  const isPlaying = useMayMove() && !(isPaused || isHovered || hasFocus);

  return (
    <section
      aria-label={label}
      aria-roledescription={m.carousel()}
      className="grid grid-cols-1 items-end gap-x-6 gap-y-5 sm:grid-cols-[1fr_auto]"
    >
      <div>{props.heading}</div>
      <div className={`flex justify-end gap-2 max-sm:order-1 ${controls ? "" : "invisible"}`}>
        <PauseButton name={label} isPaused={isPaused} onChange={setPaused} />
        <div dir={direction} className="flex gap-2 *:rounded-full *:border *:border-field">
          <button
            type="button"
            aria-label={m.previous()}
            onClick={() => controls?.scrollPrev()}
            className="icon-button"
          >
            <ArrowLeft size={20} className="rtl:rotate-180" />
          </button>
          <button
            type="button"
            aria-label={m.next()}
            onClick={() => controls?.scrollNext()}
            className="icon-button"
          >
            <ArrowRight size={20} className="rtl:rotate-180" />
          </button>
        </div>
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only notices where the visitor is */}
      <div
        className={`col-span-full grid grid-cols-1 gap-5 ${panel ? "lg:grid-cols-[20rem_1fr]" : ""}`}
        onPointerEnter={() => setHovered(true)}
        onPointerLeave={() => setHovered(false)}
        onFocus={() => setFocus(true)}
        onBlur={() => setFocus(false)}
      >
        {panel}
        <div
          ref={viewport}
          dir={direction}
          className="-m-2.5 snap-x snap-mandatory overflow-x-auto"
        >
          <ul className={`flex h-full ${slides}`}>
            {Children.map(props.children, (slide) => (
              <li
                dir="ltr"
                className="grid w-[calc(100%/var(--slides))] flex-none snap-start grid-cols-1 p-2.5"
              >
                {slide}
              </li>
            ))}
          </ul>
        </div>
      </div>
      {Engine && viewport.current && (
        <Engine
          viewport={viewport.current}
          onControls={setControls}
          {...{ direction, speed, delay, isPlaying }}
        />
      )}
    </section>
  );
}

function useEngine(isWanted: boolean) {
  const [loaded, setLoaded] = useState<typeof import("./carousel-engine")>();
  useEffect(() => {
    // On a lost connection the row still scrolls by hand.
    if (isWanted) import("./carousel-engine").then(setLoaded, () => {});
  }, [isWanted]);
  return loaded?.CarouselEngine;
}
