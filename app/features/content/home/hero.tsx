import { MessageCircle, Play } from "lucide-react";
import { useState } from "react";
import { CourseSearch } from "~/features/catalogue/courses/components/course-search";
import { ChatLink } from "~/features/company/components/chat-link";
import { m } from "~/paraglide/messages.js";
import { isPlainClick } from "~/ui/dialog-link";
import { PauseButton } from "~/ui/pause-button";
import { RatingLine, type ShownRating } from "~/ui/rating-line";
import { type Video, VideoPlayer } from "~/ui/video-player";
import { Kolam } from "./kolam";
import { TypingHeadline } from "./typing-headline";

interface HeroProps {
  phrases: string[];
  lead: string;
  video?: Video;
  rating?: ShownRating;
  whatsapp: string;
}

export function Hero({ phrases, lead, video, rating, whatsapp }: HeroProps) {
  const [isPaused, setPaused] = useState(false);
  return (
    <div className="page grid grid-cols-1 items-center gap-x-14 gap-y-6 pt-8 pb-2 md:pt-14 md:pb-10 lg:grid-cols-[8fr_7fr]">
      <div className="min-w-0">
        <TypingHeadline phrases={phrases} isPaused={isPaused} />
        <p className="mt-4 max-w-md text-pretty text-quiet sm:text-lead">{lead}</p>
        <div className="mt-6 max-w-xl">
          <CourseSearch resultsClassName="menu-panel inset-x-0 max-h-80 overflow-y-auto [.group:not(:focus-within,:hover)_&]:hidden" />
          <div className="mt-2 flex items-center justify-between gap-2">
            <ChatLink
              whatsapp={whatsapp}
              className="link flex min-h-11 items-center gap-2 text-small"
            >
              <MessageCircle size={18} />
              {m.home_chat()}
            </ChatLink>
            {phrases.length > 1 && (
              <PauseButton
                name={m.home_headline()}
                isPaused={isPaused}
                onChange={setPaused}
                className="text-quiet"
              />
            )}
          </div>
        </div>
      </div>
      <WelcomePanel video={video} rating={rating} />
    </div>
  );
}

const floatingCard =
  "sm:absolute sm:bottom-5 sm:left-5 sm:rounded-card sm:border sm:bg-card sm:px-5 sm:py-4 sm:shadow-raised lg:bottom-8 lg:-left-8";

function WelcomePanel({ video, rating }: Pick<HeroProps, "video" | "rating">) {
  const [isPlaying, setPlaying] = useState(false);
  return (
    <div className="relative">
      <div className="on-deep relative grid aspect-16/10 place-items-center overflow-hidden rounded-card bg-deep-raised sm:max-lg:aspect-5/2 lg:aspect-5/4">
        {isPlaying && video ? (
          <VideoPlayer
            takesFocus
            video={video}
            title={m.home_video()}
            className="absolute size-full"
          />
        ) : (
          <Kolam />
        )}
        {video && !isPlaying && (
          <a
            href={video.href}
            aria-label={m.motion_play({ name: m.home_video() })}
            className="relative grid size-18 place-items-center rounded-full bg-accent text-on-accent ring-8 ring-deep-raised transition-transform hover:scale-105 sm:size-22"
            onClick={(event) => {
              if (!isPlainClick(event)) return;
              event.preventDefault();
              setPlaying(true);
            }}
          >
            <Play size={30} className="ml-1 fill-current" />
          </a>
        )}
      </div>
      {rating && (
        <div className={`mt-3 ${isPlaying ? "sm:hidden" : floatingCard}`}>
          <RatingLine {...rating} />
        </div>
      )}
    </div>
  );
}
