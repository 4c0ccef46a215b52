import { getMyLogin } from "~/features/accounts/sessions/get-my-login.server";
import { load, type RouteArgs } from "~/platform/pages";

export async function loader(args: RouteArgs) {
  const { login } = await load(args, getMyLogin);
  return Response.json({ isLoggedIn: login !== null });
}

export const action = loader;
