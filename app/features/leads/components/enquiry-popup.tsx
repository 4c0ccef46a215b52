import { useFetcher } from "react-router";
import type { EnquiryItem } from "~/features/catalogue/components/enquire-link";
import { isFormFailure } from "~/lib/form-failure";
import { m } from "~/paraglide/messages.js";
import { Dialog } from "~/ui/dialog";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { Notice } from "~/ui/notice";
import { EnquiryFields } from "./enquiry-fields";

export function EnquiryPopup({ item, onClose }: { item?: EnquiryItem; onClose(): void }) {
  const fetcher = useFetcher<unknown>();
  const isSent = fetcher.data !== undefined && !isFormFailure(fetcher.data);
  return (
    <Dialog
      title={m.enquiry_title()}
      description={isSent ? undefined : m.enquiry_subtitle()}
      onClose={onClose}
    >
      {isSent ? (
        <>
          <Notice tone="success">{m.enquiry_thanks()}</Notice>
          <button
            type="button"
            ref={(button) => button?.focus()}
            onClick={onClose}
            className="button mt-5"
          >
            {m.close()}
          </button>
        </>
      ) : (
        <ActionForm action="/enquire" intent="popup" fetcher={fetcher} className="grid gap-4">
          <EnquiryFields item={item} />
          <div className="grid grid-cols-2 gap-3">
            <SubmitButton className="button">{m.submit()}</SubmitButton>
            <button type="button" onClick={onClose} className="button-outline">
              {m.close()}
            </button>
          </div>
        </ActionForm>
      )}
    </Dialog>
  );
}
