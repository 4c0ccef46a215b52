import { Hono } from "hono";
import type { Environment } from "../http/environment";

export const peopleCalls = new Hono<Environment>();
