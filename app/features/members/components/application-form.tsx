import { Link } from "react-router";
import { m } from "~/paraglide/messages.js";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { optionsOf, RadioField, SelectField } from "~/ui/form/choice-fields";
import { FieldGroup } from "~/ui/form/field-group";
import { FileField } from "~/ui/form/file-field";
import { EmailField, PhoneField, TextArea, TextField } from "~/ui/form/text-fields";
import { documentTypeLabels, memberDesignations } from "../member-options";

const wide = "sm:col-span-2";

/** Kept out of the browser's suggestions, since the computer may be a shared one. */
const unremembered = { optional: true, autoComplete: "off", spellCheck: false };
const digits = { ...unremembered, inputMode: "numeric" } as const;
const code = { ...unremembered, autoCapitalize: "characters" };

export function ApplicationForm() {
  return (
    <ActionForm hasFiles>
      <FieldGroup title={m.member_group_you()}>
        <TextField name="name" label={m.label_full_name()} autoComplete="name" />
        <EmailField name="email" label={m.label_email()} />
        <PhoneField name="phone" label={m.label_phone()} />
        <PhoneField name="whatsapp" label={m.member_whatsapp()} optional />
        <SelectField
          name="designation"
          label={m.member_designation()}
          options={optionsOf(memberDesignations)}
          optional
        />
        <TextArea
          name="address"
          label={m.member_address()}
          rows={2}
          autoComplete="street-address"
          optional
          className={wide}
        />
      </FieldGroup>

      <FieldGroup title={m.member_group_identity()}>
        <RadioField
          name="documentType"
          label={m.member_document_type()}
          options={optionsOf(documentTypeLabels)}
          className={wide}
        />
        <TextField
          name="documentNumber"
          label={m.member_document_number()}
          hint={m.member_document_number_hint()}
          {...code}
        />
        <TextField
          name="aadhaar"
          label={m.member_aadhaar()}
          hint={m.member_aadhaar_hint()}
          placeholder="XXXX-XXXX-XXXX"
          maxLength={14}
          {...digits}
        />
        <FileField
          name="documentFile"
          kind="document"
          label={m.member_document_file()}
          optional
          className={wide}
        />
      </FieldGroup>

      <FieldGroup title={m.member_group_bank()}>
        <TextField name="accountHolder" label={m.member_account_holder()} optional />
        <TextField name="accountNumber" label={m.member_account_number()} {...digits} />
        <TextField name="ifsc" label={m.member_ifsc()} {...code} />
        <TextField name="bankName" label={m.member_bank_name()} optional />
      </FieldGroup>

      <p className="text-small text-quiet">
        {m.member_consent()}{" "}
        <Link to="/privacypolicy" target="_blank" className="link">
          {m.nav_privacy()}
        </Link>
      </p>
      <SubmitButton>{m.member_send()}</SubmitButton>
    </ActionForm>
  );
}
