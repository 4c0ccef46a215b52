import { useRouteError } from "react-router";
import { ErrorView } from "~/ui/error-view";

/** Shows a page's failure inside the frame around it. */
export function ErrorBoundary() {
  return <ErrorView error={useRouteError()} />;
}
