import { type ClientActionFunctionArgs, data, isRouteErrorResponse } from "react-router";
import type { FormFailure } from "~/lib/form-failure";
import { m } from "~/paraglide/messages.js";

/**
 * Export it as the `clientAction` of every route with a form. A request that never arrives then
 * shows a message on the form, where otherwise an error page would take the place of what was typed.
 */
export async function surviveLostConnection({ request, serverAction }: ClientActionFunctionArgs) {
  const intent = (await request.clone().formData()).get("intent");
  try {
    return await serverAction();
  } catch (error) {
    // Redirects are thrown too.
    if (error instanceof Response || (isRouteErrorResponse(error) && error.status === 404))
      throw error;
    const values: FormFailure["values"] = typeof intent === "string" ? { intent: [intent] } : {};
    const failure: FormFailure = { success: false, message: m.error_network(), errors: {}, values };
    // The status keeps the router from reloading the page's data, which would fail as well.
    return data(failure, 503);
  }
}
