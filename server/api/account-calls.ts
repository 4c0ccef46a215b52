import { Hono } from "hono";
import type { Environment } from "../http/environment";

export const accountCalls = new Hono<Environment>();
