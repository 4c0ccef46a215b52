import { text } from "node:stream/consumers";
import { makeOwner } from "~/features/accounts/make-owner.server";
import { internalCaller } from "~/platform/caller";
import { perform } from "~/platform/perform";
import { openSite } from "../open-site";

export async function owner(email: string): Promise<void> {
  const password = await readPassword();
  const app = await openSite();
  try {
    const { created } = await perform(makeOwner, { email, password }, internalCaller(app));
    const outcome = created ? "is now an owner" : "is an owner with a new password";
    console.log(`${email} ${outcome}. Log in at ${app.config.publicUrl}/login`);
  } finally {
    await app.close();
  }
}

async function readPassword(): Promise<string> {
  if (!process.stdin.isTTY) return (await text(process.stdin)).replace(/\r?\n$/, "");

  const { default: ask } = await import("@inquirer/password");
  const password = await ask({ message: "Password" });
  if (password !== (await ask({ message: "The same password again" }))) {
    throw new Error("The two passwords differ. Nothing was changed.");
  }
  return password;
}
