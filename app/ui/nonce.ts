import { createContext } from "react";

/** Set on the server only; see platform/script-policy.ts. */
export const NonceContext = createContext<string | undefined>(undefined);
