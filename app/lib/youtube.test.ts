import { expect, test } from "vitest";
import { youtubePlayerUrl } from "./youtube";

test.each([
  "https://www.youtube.com/watch?v=aB3-dE_6789",
  "https://m.youtube.com/watch?feature=share&v=aB3-dE_6789",
  "HTTP://YouTube.com/watch?v=aB3-dE_6789",
  "https://youtu.be/aB3-dE_6789?si=tracking",
  "https://youtube.com/shorts/aB3-dE_6789/",
  "https://www.youtube.com/live/aB3-dE_6789",
  "https://www.youtube-nocookie.com/embed/aB3-dE_6789",
])("%s plays from the host that sets no cookie", (address) => {
  expect(youtubePlayerUrl(address)).toBe(
    "https://www.youtube-nocookie.com/embed/aB3-dE_6789?autoplay=1&rel=0",
  );
});

test.each([
  "/samples/welcome.mp4",
  "https://www.youtube.com/watch",
  "https://www.youtube.com/@channel",
  "https://youtube.com.example.com/watch?v=aB3-dE_6789",
  "https://",
])("%s is not a YouTube video", (address) => {
  expect(youtubePlayerUrl(address)).toBeUndefined();
});
