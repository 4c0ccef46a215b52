import Autoplay from "embla-carousel-autoplay";
import useEmblaCarousel, { type UseEmblaCarouselType } from "embla-carousel-react";
import { useEffect, useLayoutEffect, useState } from "react";
import { useMayMove } from "./motion";

export type CarouselControls = NonNullable<UseEmblaCarouselType[1]>;

interface CarouselEngineProps {
  viewport: HTMLElement;
  direction: "ltr" | "rtl";
  speed: number;
  delay: number;
  isPlaying: boolean;
  /** Gets nothing while all the slides fit, since there is then nowhere to go. */
  onControls(controls: CarouselControls | undefined): void;
}

/** Embla moves by a spring, which takes about this long to settle for each unit of `duration`. */
const msPerUnit = 33;

function slideScrolledTo(viewport: HTMLElement): number {
  const width = viewport.querySelector("li")?.offsetWidth;
  return width ? Math.round(Math.abs(viewport.scrollLeft) / width) : 0;
}

/** Takes over a row that the browser has been scrolling, and makes it loop and play. */
export function CarouselEngine(props: CarouselEngineProps) {
  const { viewport, direction, speed, delay, isPlaying, onControls } = props;
  const [startIndex] = useState(() => slideScrolledTo(viewport));
  const duration = useMayMove() ? speed / msPerUnit : 0;
  const [attach, embla] = useEmblaCarousel(
    { loop: true, align: "start", direction, startIndex, duration },
    [Autoplay({ delay, playOnInit: false, stopOnFocusIn: false })],
  );

  useLayoutEffect(() => {
    viewport.style.overflow = "hidden";
    viewport.style.scrollSnapType = "none";
    viewport.scrollLeft = 0;
    attach(viewport);
  }, [viewport, attach]);

  useEffect(() => {
    if (!embla) return;
    const settle = () => {
      const canMove = embla.scrollSnapList().length > 1;
      onControls(canMove ? embla : undefined);
      if (canMove) embla.plugins().autoplay[isPlaying ? "play" : "stop"]();
    };
    settle();
    // A resize and a drag both stop the autoplay; a new slide gets its full time.
    embla.on("reInit", settle).on("pointerUp", settle).on("select", settle);
    return () => {
      embla.off("reInit", settle).off("pointerUp", settle).off("select", settle);
    };
  }, [embla, isPlaying, onControls]);

  return null;
}
