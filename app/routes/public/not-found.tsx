import { data } from "react-router";

function notFound(): never {
  throw data(null, 404);
}

export const loader = notFound;
export const action = notFound;

/** Never shown, but without it the router would take this for a file and not a page. */
export default function NotFound() {
  return null;
}
