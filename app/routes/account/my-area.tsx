import { redirect } from "react-router";
import { getMyLogin } from "~/features/accounts/sessions/get-my-login.server";
import { load } from "~/platform/pages";
import type { Route } from "./+types/my-area";

export async function loader(args: Route.LoaderArgs) {
  const { login } = await load(args, getMyLogin);
  throw redirect(login?.area ?? "/login?next=%2Fmyarea");
}

/** Never drawn. With it the router takes this for a page, which links can lead to. */
export default function MyArea() {
  return null;
}
