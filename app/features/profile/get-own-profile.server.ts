import { z } from "zod";
import { readEditableProfile } from "~/features/people/edit-profile.server";
import { query } from "~/platform/operation";
import { photoOf } from "./photos.server";

export const getOwnProfile = query({
  name: "get-own-profile",
  summary: "Your own details, and which parts of the profile apply to you",
  access: "signed-in",
  input: z.object({}),
  run: async (_input, { db, actor }) => ({
    ...(await readEditableProfile(db, actor.personId, actor.roles)),
    photo: await photoOf(db, actor.personId),
  }),
});
