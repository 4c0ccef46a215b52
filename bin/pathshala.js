#!/usr/bin/env node
import { ensureBuilt } from "../scripts/prepare.js";

ensureBuilt();
process.env.NODE_ENV = "production";
const { runCommandLine } = await import(new URL("../build/server/index.js", import.meta.url).href);
await runCommandLine(process.argv);
