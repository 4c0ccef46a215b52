import { z } from "zod";
import { roles } from "~/lib/permissions";
import { type OutputOf, query } from "~/platform/operation";
import { photoOf } from "./photos.server";

export const getProfileHeader = query({
  name: "get-profile-header",
  summary: "The name, roles and photo of whoever is logged in",
  access: "signed-in",
  input: z.object({}),
  async run(_input, { db, actor }) {
    return {
      photo: await photoOf(db, actor.personId),
      name: actor.name,
      roles: roles.filter((role) => actor.roles.includes(role)),
    };
  },
});

export type ProfileHeader = OutputOf<typeof getProfileHeader>;
