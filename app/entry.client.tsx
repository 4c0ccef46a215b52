import { StrictMode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { HydratedRouter } from "react-router/dom";
import { localeOfPath } from "./lib/locale";
import { overwriteGetLocale } from "./paraglide/runtime.js";

// Changing the language loads a new document, so it is fixed for the life of this one.
const locale = localeOfPath(location.pathname);
overwriteGetLocale(() => locale);

startTransition(() => {
  hydrateRoot(
    document,
    <StrictMode>
      <HydratedRouter />
    </StrictMode>,
  );
});
