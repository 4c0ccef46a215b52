import { Form } from "react-router";
import { m } from "~/paraglide/messages.js";

export function LogoutButton({ className }: { className: string }) {
  return (
    // A new document, so that nothing of this login stays in the page's memory.
    <Form method="post" action="/logout" reloadDocument className="flex-none">
      <button type="submit" className={className}>
        {m.logout()}
      </button>
    </Form>
  );
}
