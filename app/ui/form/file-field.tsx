import { type ChangeEvent, useState } from "react";
import { formatMegabytes, limits } from "~/lib/limits";
import { formatCount } from "~/lib/money";
import { uploadKinds } from "~/lib/uploads";
import { m } from "~/paraglide/messages.js";
import { FieldFrame, type FieldProps } from "./field-frame";
import { useFormState } from "./form-state";

const hints = {
  picture: m.upload_picture_hint,
  document: m.upload_document_hint,
  table: ({ limit }: { limit: string }) =>
    `CSV or Excel (xlsx), up to ${limit} and ${formatCount(limits.importRows)} rows.`,
};

/** Its form needs `hasFiles`. A file that is too large is refused before a slow line carries it. */
export function FileField({
  kind,
  ...field
}: Omit<FieldProps, "hint"> & { kind: keyof typeof hints }) {
  const { types, maxBytes } = uploadKinds[kind];
  const limit = formatMegabytes(maxBytes);
  const [refusedName, setRefusedName] = useState<string>();
  const { failure } = useFormState();

  function checkSize({ currentTarget: input }: ChangeEvent<HTMLInputElement>) {
    const tooLarge = [...(input.files ?? [])].find(({ size }) => size > maxBytes);
    setRefusedName(tooLarge?.name);
    if (tooLarge) input.value = "";
  }

  return (
    <FieldFrame {...field} hint={hints[kind]({ limit })}>
      {(control) => (
        <>
          <p role="alert" className="text-small font-semibold text-danger not-empty:mb-1">
            {refusedName && `${refusedName}: ${m.upload_too_large({ limit })}`}
          </p>
          <input
            {...control}
            type="file"
            accept={types.join()}
            onChange={checkSize}
            className="input cursor-pointer p-1 text-small file:mr-3 file:min-h-9 file:cursor-pointer file:rounded-control file:bg-action-soft file:px-4 file:font-semibold file:text-action"
          />
          {/* Only without scripts does a refusal load a new page, which cannot hold the file. */}
          {failure && (
            <noscript className="text-small font-semibold">{m.upload_choose_again()}</noscript>
          )}
        </>
      )}
    </FieldFrame>
  );
}
