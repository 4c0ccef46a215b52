import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";

/** A request with exactly these headers and the answer's bytes as they came, unlike `fetch`. */
export async function send(url, { body, chunks = body ? [body] : [], ...options } = {}) {
  const outgoing = request(url, {
    method: chunks.length ? "POST" : "GET",
    agent: false,
    ...options,
  });
  if (body) outgoing.setHeader("content-length", Buffer.byteLength(body));
  // The server may refuse and hang up before all is written.
  outgoing.on("error", () => {});
  for (const chunk of chunks) outgoing.write(chunk);
  const [response] = await once(outgoing.end(), "response");
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes) };
}

export function postForm(url, fields, headers = {}) {
  const type = { "content-type": "application/x-www-form-urlencoded" };
  return send(url, { body: String(new URLSearchParams(fields)), headers: { ...type, ...headers } });
}

export const contactCall = {
  name: "Asha Rao",
  email: "asha@example.com",
  phone: "9876543210",
  contactMode: "Phone_call",
  intrestedIn: "UI_UX",
  skillLevel: "Beginner",
  query: "When is the next batch?",
  heardFrom: "Google Search",
  contactTime: "Morning (9 AM - 12 PM)",
};
