import { Hono } from "hono";
import type { Environment } from "../http/environment";

export const reviewCalls = new Hono<Environment>();
