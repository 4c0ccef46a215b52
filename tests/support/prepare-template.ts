import { hashPassword } from "~/features/accounts/auth.server";
import { createLogin, grantRole } from "~/features/accounts/logins.server";
import { roles } from "~/lib/permissions";
import { loadConfig } from "~/platform/config";
import { openSite } from "../../server/open-site";
import { emailOf, password } from "./logins";

export async function prepareTemplate(settings) {
  const app = await openSite(loadConfig(settings));
  const context = { db: app.db, config: app.config, now: new Date(), locale: "en" };
  const passwordHash = await hashPassword(password);
  for (const role of roles) {
    const userId = await createLogin(context, {
      name: `Test ${role}`,
      email: emailOf(role),
      passwordHash,
    });
    await grantRole(app.db, userId, role);
  }
  await app.close();
}
