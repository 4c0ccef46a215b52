import { invalidField } from "~/lib/errors";
import { limits } from "~/lib/limits";
import { m } from "~/paraglide/messages.js";

export interface PictureSizes {
  /** Each is stored. A picture that is narrower than one of them is not enlarged for it. */
  widths: readonly number[];
  /** Crops to a square around what stands out. */
  square?: boolean;
}

/** Keeps a long strip within what WebP can hold. */
const tallestRatio = 4;

/** Upright WebP copies, drawn afresh from the pixels, so no location or other hidden data is left. */
export async function resizePicture(bytes: Uint8Array, field: string, sizes: PictureSizes) {
  const { default: sharp } = await import("sharp");
  const damaged = () => Promise.reject(invalidField(field, m.upload_picture_damaged()));

  // This reads the header alone, so the limit is checked before any memory is spent on pixels.
  const original = await sharp(bytes, { limitInputPixels: false }).metadata().catch(damaged);
  if (original.width * original.height > limits.picturePixels) {
    throw invalidField(field, m.upload_too_many_pixels({ limit: limits.picturePixels / 1e6 }));
  }

  const widest = Math.max(...sizes.widths);
  const side = Math.min(widest, original.width, original.height);
  const frame = sizes.square
    ? ({ width: side, height: side, position: "attention" } as const)
    : ({ width: widest, height: widest * tallestRatio, fit: "inside" } as const);
  // Decoded once. Phone cameras often write files that draw warnings and yet are whole.
  const { data, info } = await sharp(bytes, { autoOrient: true, failOn: "error" })
    .resize({ ...frame, withoutEnlargement: true })
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);

  const raw = { width: info.width, height: info.height, channels: info.channels };
  return Promise.all(
    sizes.widths.map(async (width) => {
      const copy = sharp(data, { raw }).resize({ width, withoutEnlargement: true });
      // Someone is waiting, and more effort makes the file only a little smaller.
      return { width, bytes: await copy.webp({ effort: 2 }).toBuffer() };
    }),
  );
}
