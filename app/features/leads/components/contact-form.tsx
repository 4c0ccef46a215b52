import { Link } from "react-router";
import { m } from "~/paraglide/messages.js";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxField, optionsOf, RadioField, SelectField } from "~/ui/form/choice-fields";
import { EmailField, PhoneField, TextArea, TextField } from "~/ui/form/text-fields";
import {
  contactModes,
  contactTimes,
  heardFromOptions,
  interests,
  skillLevels,
} from "../enquiry-options";
import { VisitFields } from "./visit-origin";

export function ContactForm() {
  const wide = "sm:col-span-2";
  const terms = (
    <>
      {m.contact_agree()}{" "}
      <Link to="/term&Condition" target="_blank" className="link">
        {m.nav_terms()}
      </Link>
    </>
  );
  return (
    <ActionForm className="grid gap-5 sm:grid-cols-2">
      <TextField name="name" label={m.label_full_name()} autoComplete="name" className={wide} />
      <EmailField name="email" label={m.label_email()} />
      <PhoneField name="phone" label={m.label_phone()} />
      <SelectField name="interest" label={m.contact_interest()} options={optionsOf(interests)} />
      <SelectField
        name="skillLevel"
        label={m.contact_skill()}
        hint={m.contact_skill_hint()}
        options={optionsOf(skillLevels)}
      />
      <TextArea name="message" label={m.contact_query()} className={wide} />
      <RadioField
        name="contactMode"
        label={m.contact_mode()}
        options={optionsOf(contactModes)}
        className={wide}
      />
      <SelectField name="contactTime" label={m.contact_time()} options={optionsOf(contactTimes)} />
      <SelectField
        name="heardFrom"
        label={m.contact_heard()}
        options={optionsOf(heardFromOptions)}
      />
      <CheckboxField name="agreedToTerms" label={terms} optional className={wide} />
      <VisitFields />
      <SubmitButton>{m.contact_send()}</SubmitButton>
    </ActionForm>
  );
}
