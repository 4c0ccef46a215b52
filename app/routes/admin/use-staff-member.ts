import { useRouteLoaderData } from "react-router";
import type { loader } from "./frame/layout";

/** Who is logged in to the back office. It decides what to show; operations decide what is allowed. */
export function useStaffMember() {
  const office = useRouteLoaderData<typeof loader>("routes/admin/frame/layout");
  if (!office) throw new Error("This page is not inside the back office");
  return office.staff;
}
