import { z } from "zod";
import { query } from "~/platform/operation";

export const getStaffMember = query({
  name: "get-staff-member",
  summary: "The name and roles of the member of staff who is logged in",
  access: "office:enter",
  input: z.object({}),
  run: async (_input, { actor }) => ({ name: actor.name, roles: actor.roles }),
});
