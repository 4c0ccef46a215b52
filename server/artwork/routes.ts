import { type Context, Hono } from "hono";
import { coverSeeds, tintNames } from "~/lib/covers";
import { notFound } from "~/lib/errors";
import { drawCover, toSharePicture } from "./cover";
import { drawSocialIcons, iconShapes } from "./icons";

function picture(c: Context, body: string | Buffer): Response {
  const headers = {
    "content-type": typeof body === "string" ? "image/svg+xml" : "image/png",
    "cache-control": "public, max-age=2592000",
  };
  return c.body(typeof body === "string" ? body : new Uint8Array(body), 200, headers);
}

/** Pictures that are drawn from their address alone. */
export const artwork = new Hono()
  .get("/icons/social.svg", async (c) => picture(c, await drawSocialIcons()))
  .get("/covers/:tint/:seed{[0-9]+}/:file", async (c) => {
    const tint = tintNames.find((name) => name === c.req.param("tint"));
    const seed = Number(c.req.param("seed"));
    const [, name, format] = /^(.+)\.(svg|png)$/.exec(c.req.param("file")) ?? [];
    if (!tint || seed >= coverSeeds || !name) throw notFound();

    // An icon that its set has dropped leaves a plain kolam, not a broken picture.
    const svg = drawCover({ tint, seed, iconShapes: await iconShapes(name.replace(".", ":")) });
    return picture(c, format === "png" ? await toSharePicture(svg) : svg);
  });
