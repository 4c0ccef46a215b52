import { FileText, Image } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { UploadedFile } from "~/lib/field-spec";
import type { HeldUploadKind } from "~/lib/uploads";
import { FieldFrame } from "../../form/field-frame";
import { useEditing } from "../editing-context";
import { ChooseFiles, uploadHint } from "../uploads/choose-files";
import type { Uploaded } from "../uploads/send-upload";
import { UploadList } from "../uploads/upload-list";
import { useUploads } from "../uploads/use-uploads";
import { type ControlProps, unnamed } from "./control-props";

export function PictureControl(props: ControlProps<string>) {
  const { spec, value, onChange } = props;
  return (
    <UploadControl {...props} kind="picture" onUploaded={({ address }) => onChange(address)}>
      <div className="grid h-20 w-32 flex-none place-items-center overflow-hidden rounded-control border bg-sunken text-quiet">
        {value ? (
          <img src={value} alt={`${spec.label}, as chosen`} className="h-20 w-32 object-contain" />
        ) : (
          <Image />
        )}
      </div>
    </UploadControl>
  );
}

export function FileControl(props: ControlProps<UploadedFile>) {
  const { value, onChange } = props;
  return (
    <UploadControl
      {...props}
      kind="download"
      onUploaded={({ key, name }) => onChange({ key, name })}
    >
      {value && (
        <p className="flex w-full items-center gap-2 font-medium wrap-anywhere">
          <FileText size={20} className="text-quiet" />
          {value.name}
        </p>
      )}
    </UploadControl>
  );
}

interface UploadControlProps<Kind extends HeldUploadKind>
  extends Pick<ControlProps<unknown>, "spec" | "field" | "value"> {
  kind: Kind;
  onUploaded(uploaded: Uploaded[Kind]): void;
  onChange(value: null): void;
  /** Shows what the field holds. */
  children: ReactNode;
}

function UploadControl<Kind extends HeldUploadKind>(props: UploadControlProps<Kind>) {
  const { spec, field, value, kind, onUploaded, onChange, children } = props;
  const { holdSaving } = useEditing();
  const queue = useUploads(kind, onUploaded);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => (queue.isBusy ? holdSaving() : undefined), [queue.isBusy, holdSaving]);

  function choose(file: File) {
    queue.uploads.forEach(queue.dismiss);
    queue.add(file);
  }

  function remove() {
    onChange(null);
    input.current?.focus();
  }

  const hint = [spec.hint?.replace(/\.$/, ""), uploadHint(kind)].filter(Boolean).join(". ");
  return (
    <div className={field.className}>
      <FieldFrame {...field} hint={hint}>
        {(control) => (
          <div className="grid grid-cols-1 gap-2">
            <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
              {children}
              <div className="flex flex-1 flex-wrap gap-x-3">
                <ChooseFiles
                  {...control}
                  {...unnamed}
                  required={false}
                  ref={input}
                  kind={kind}
                  onChoose={choose}
                >
                  {value ? "Replace" : "Upload"}
                </ChooseFiles>
                {Boolean(value) && (
                  <button
                    type="button"
                    aria-label={`Remove ${spec.label}`}
                    onClick={remove}
                    className="link min-h-11 px-1"
                  >
                    Remove
                  </button>
                )}
              </div>
            </div>
            <UploadList {...queue} />
          </div>
        )}
      </FieldFrame>
    </div>
  );
}
