import { publicCaching } from "~/platform/public-caching";

export const headers = () => ({ "cache-control": publicCaching, vary: "Cookie" });
