import { z } from "zod";
import { installOwner } from "~/features/accounts/make-owner.server";
import { hashNewPassword } from "~/features/accounts/passwords/new-password.server";
import { requireSetupToken } from "~/features/accounts/setup-link.server";
import { companySettings } from "~/features/company/company-settings.server";
import { email, optional, password, phone, text } from "~/lib/fields";
import { m } from "~/paraglide/messages.js";
import { markContentChanged } from "~/platform/content-version";
import { command } from "~/platform/operation";

export const setUpSite = command({
  name: "set-up-site",
  summary: "Create the first owner and name the company, with the token from the set-up link",
  access: "visitor",
  input: z.object({
    token: optional(text()),
    name: text({ required: m.field_name_required }),
    email: email(),
    password: password(),
    companyName: text({ required: () => "Company name is required", max: 60 }),
    companyPhone: phone(),
    companyWhatsapp: optional(phone({ invalid: m.field_whatsapp_invalid })),
    companyEmail: email(),
  }),
  async prepare({ token, password }, context) {
    await requireSetupToken(context, token);
    return hashNewPassword(password);
  },
  async run(input, context, passwordHash) {
    // Again, now that no other write can come between the check and the new owner.
    await requireSetupToken(context, input.token);
    await installOwner(context, { name: input.name, email: input.email, passwordHash });
    await companySettings.update(context.db, {
      name: input.companyName,
      phone: input.companyPhone,
      whatsapp: input.companyWhatsapp ?? input.companyPhone,
      tollFree: null,
      supportEmail: input.companyEmail,
      servicesEmail: input.companyEmail,
      hrEmail: input.companyEmail,
      sampleContacts: false,
    });
    await markContentChanged(context.db);
    return {};
  },
});
