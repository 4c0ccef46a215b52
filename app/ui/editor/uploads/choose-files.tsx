import { Upload } from "lucide-react";
import type { ComponentProps } from "react";
import { formatMegabytes } from "~/lib/limits";
import { type HeldUploadKind, uploadKinds } from "~/lib/uploads";
import { m } from "~/paraglide/messages.js";

export function uploadHint(kind: HeldUploadKind): string {
  const limit = formatMegabytes(uploadKinds[kind].maxBytes);
  return kind === "picture" ? m.upload_picture_hint({ limit }) : `Any file, up to ${limit}`;
}

interface ChooseFilesProps extends ComponentProps<"input"> {
  kind: HeldUploadKind;
  onChoose(file: File): void;
}

/** A file input that looks like a button. Its files are handed over, and never sent with its form. */
export function ChooseFiles({ kind, onChoose, children, ...input }: ChooseFilesProps) {
  return (
    <span className="button-outline relative outline-offset-2 outline-action has-focus-visible:outline-3">
      <Upload size={18} />
      <span aria-hidden>{children}</span>
      <input
        {...input}
        type="file"
        accept={uploadKinds[kind].types.join()}
        onChange={({ currentTarget }) => {
          for (const file of currentTarget.files ?? []) onChoose(file);
          currentTarget.value = "";
        }}
        className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
      />
    </span>
  );
}
