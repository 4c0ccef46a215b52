import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Form, useFetcher } from "react-router";
import { formatPhone, phoneLink, whatsappLink } from "~/lib/phone";
import { type Fact, FactList } from "~/ui/fact-list";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { HiddenField } from "~/ui/form/text-fields";
import type { describeApplication } from "../applications.server";
import { documentTypeLabels } from "../member-options";

type Shown = ReturnType<typeof describeApplication>;

export function ApplicationFacts({ application }: { application: Shown }) {
  const { email, phone, whatsapp, documentNumber, accountNumber } = application;
  return (
    <div className="grid grid-cols-1 gap-4">
      <Section
        title="Applicant"
        facts={[
          { label: "Designation", value: application.designation },
          { label: "Email", value: link(`mailto:${email}`, email) },
          { label: "Phone", value: link(phoneLink(phone), formatPhone(phone)) },
          {
            label: "WhatsApp",
            value: whatsapp && link(whatsappLink(whatsapp), formatPhone(whatsapp)),
          },
          { label: "Address", value: application.address },
        ]}
      />
      <Section
        title="Proof of identity"
        facts={[
          { label: "Document", value: documentTypeLabels[application.documentType]() },
          {
            label: "Number",
            value: documentNumber && (
              <MaskedNumber which="documentNumber" name="document number" masked={documentNumber} />
            ),
          },
          {
            label: "Take care",
            value:
              application.hasUnusualVoterId &&
              "This is not how voter IDs are numbered today. It may be an older card, or mistyped.",
          },
          { label: "Aadhaar", value: application.aadhaar },
        ]}
      >
        {application.hasDocument && (
          // The browser must make this request itself, to save what comes back.
          <Form method="post" reloadDocument className="mt-4">
            <button type="submit" name="intent" value="document" className="button-outline">
              <Download size={18} /> Download the document
            </button>
          </Form>
        )}
      </Section>
      <Section
        title="Bank details"
        facts={[
          { label: "Account holder", value: application.accountHolder },
          {
            label: "Account number",
            value: accountNumber && (
              <MaskedNumber which="accountNumber" name="account number" masked={accountNumber} />
            ),
          },
          { label: "IFSC", value: application.ifsc },
          { label: "Bank", value: application.bankName },
        ]}
      />
      {(documentNumber || accountNumber || application.hasDocument) && (
        <p className="text-caption text-quiet">
          Showing a number or downloading the document is noted in the audit log.
        </p>
      )}
    </div>
  );
}

const link = (href: string, text: string) => (
  <a href={href} className="link">
    {text}
  </a>
);

function Section(props: { title: string; facts: Fact[]; children?: ReactNode }) {
  const facts = props.facts.filter(({ value }) => value);
  if (facts.length === 0) return null;
  return (
    <section className="card p-5">
      <h2 className="mb-3 text-title">{props.title}</h2>
      <FactList facts={facts} />
      {props.children}
    </section>
  );
}

function MaskedNumber({ which, name, masked }: Record<"which" | "name" | "masked", string>) {
  const fetcher = useFetcher<{ number?: string }>();
  const number = fetcher.data?.number;
  return (
    <ActionForm fetcher={fetcher} intent="reveal" className="flex flex-wrap items-center gap-x-2">
      <HiddenField name="which" value={which} />
      <span role="status" className="tracking-wide tabular-nums">
        {number ?? masked}
      </span>
      {!number && (
        <SubmitButton className="link -my-2.5 inline-flex min-h-11 items-center gap-2 px-2">
          Show<span className="sr-only"> the {name}</span>
        </SubmitButton>
      )}
    </ActionForm>
  );
}
