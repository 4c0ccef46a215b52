import { join } from "node:path";
import { compile } from "@inlang/paraglide-js";
import { root } from "./prepare.js";

/** Compiles `messages/` into one typed function per message, under `app/paraglide/`. */
export async function compileMessages({ cleanOutdir = true } = {}) {
  await compile({
    project: join(root, "project.inlang"),
    outdir: join(root, "app/paraglide"),
    // The locale is supplied by the two entry points; see app/lib/locale.ts.
    strategy: ["baseLocale"],
    isServer: "import.meta.env?.SSR ?? true",
    isDevelopment: "false",
    emitTsDeclarations: true,
    emitReadme: false,
    cleanOutdir,
  });
}
