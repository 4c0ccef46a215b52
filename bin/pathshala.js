#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { ensureBuilt } from "../scripts/prepare.js";

ensureBuilt();
// Left alone, V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString("--heap-growing-percent=100");
process.env.NODE_ENV = "production";
const { runCommandLine } = await import(new URL("../build/server/index.js", import.meta.url).href);
await runCommandLine(process.argv);
