import { z } from "zod";
import { defineSettings } from "~/platform/settings";

export const securitySettings = defineSettings(
  "security",
  z.object({
    /** Applies at sign-up alone, so it locks no account out. */
    gmailOnly: z.boolean().default(false),
    /** Staff then hold no staff rights until they have set up two-step login. */
    staffNeedTwoStep: z.boolean().default(false),
  }),
);
