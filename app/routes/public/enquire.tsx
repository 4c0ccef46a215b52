import { EnquiryFields } from "~/features/leads/components/enquiry-fields";
import { prepareEnquiry } from "~/features/leads/prepare-enquiry.server";
import { splitCampaign } from "~/lib/campaign";
import { localPath } from "~/lib/local-path";
import { withoutLocale } from "~/lib/locale";
import { m } from "~/paraglide/messages.js";
import { intent, load, redirectWithMessage, submitOneOf } from "~/platform/pages";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { FormPage } from "~/ui/form/form-page";
import { sendEnquiry } from "~/workflows/send-enquiry.server";
import type { Route } from "./+types/enquire";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, prepareEnquiry);

export const action = (args: Route.ActionArgs) =>
  submitOneOf<object>(args, {
    popup: intent(sendEnquiry, (thanks) => thanks),
    page: intent(sendEnquiry, ({ message }, { page }) => {
      const cameFrom = withoutLocale(splitCampaign(localPath(page) ?? "/").address);
      return redirectWithMessage(args, localPath(cameFrom) ?? "/", message);
    }),
  });

/** The enquiry popup as a page, for visitors whose scripts have not loaded. */
export default function Enquire({ loaderData: { item, page } }: Route.ComponentProps) {
  return (
    <FormPage title={m.enquiry_title()} lead={m.enquiry_subtitle()}>
      <ActionForm intent="page">
        <EnquiryFields item={item} page={page} />
        <SubmitButton>{m.submit()}</SubmitButton>
      </ActionForm>
    </FormPage>
  );
}
