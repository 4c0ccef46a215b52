import { Hono } from "hono";
import type { Environment } from "../http/environment";

export const productCalls = new Hono<Environment>();
