const hosts = /^(?:(?:www|m)\.)?(?:youtube\.com|youtube-nocookie\.com|youtu\.be)$/;
const idInPath = /^\/(?:(?:embed|shorts|live)\/)?([\w-]{11})\/?$/;

/** The player for any of the addresses that YouTube gives a video, or nothing if it is not one. */
export function youtubePlayerUrl(address: string): string | undefined {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return undefined;
  const { hostname, pathname, searchParams } = new URL(address);
  const path = pathname === "/watch" ? `/${searchParams.get("v")}` : pathname;
  const id = hosts.test(hostname) && idInPath.exec(path)?.[1];
  return id ? `https://www.youtube-nocookie.com/embed/${id}?autoplay=1&rel=0` : undefined;
}
