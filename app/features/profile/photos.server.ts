import type { Db } from "~/db/connection";
import { pictureUrl } from "~/lib/uploads";
import { discardFile, keepFile } from "~/platform/files/lifecycle";
import type { Context } from "~/platform/operation";

/** Enough for the profile header on a dense screen. */
const photoWidth = 240;
export const photoSizes = { widths: [photoWidth], square: true };

/** The address of a person's photo. */
export async function photoOf(db: Db, personId: number): Promise<string | null> {
  const photo = await db
    .selectFrom("profilePhotos")
    .select("fileKey")
    .where("personId", "=", personId)
    .executeTakeFirst();
  return photo ? pictureUrl(photo.fileKey, photoWidth) : null;
}

/** Takes a staged picture, or none to leave the person without a photo. */
export async function replacePhoto(context: Context, personId: number, fileKey?: string) {
  const { db } = context;
  const earlier = await db
    .deleteFrom("profilePhotos")
    .where("personId", "=", personId)
    .returning("fileKey")
    .executeTakeFirst();
  if (earlier) await discardFile(context, earlier.fileKey);
  if (!fileKey) return;
  await keepFile(context, fileKey);
  await db.insertInto("profilePhotos").values({ personId, fileKey }).execute();
}
