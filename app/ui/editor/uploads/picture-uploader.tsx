import { useId, useState } from "react";
import { useUnsavedWarning } from "../../form/use-unsaved-warning";
import { ChooseFiles, uploadHint } from "./choose-files";
import { UploadList } from "./upload-list";
import { useUploads } from "./use-uploads";

interface PictureUploaderProps {
  /** Saves one picture. The next waits for it, and the message of what it throws is shown. */
  onUploaded(address: string, file: File): void | Promise<void>;
}

/** Takes several pictures at once, chosen or dropped on it. */
export function PictureUploader({ onUploaded }: PictureUploaderProps) {
  const hintId = useId();
  const [added, setAdded] = useState(0);
  const queue = useUploads("picture", async ({ address }, file) => {
    await onUploaded(address, file);
    setAdded((count) => count + 1);
  });
  useUnsavedWarning(queue.isBusy);

  return (
    <div className="grid grid-cols-1 gap-2">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the input inside is the keyboard's way */}
      <div
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          for (const file of event.dataTransfer.files) queue.add(file);
        }}
        className="flex flex-wrap items-center gap-x-4 gap-y-2 rounded-card border border-dashed border-field bg-card p-4"
      >
        <ChooseFiles
          kind="picture"
          multiple
          aria-label="Add pictures"
          aria-describedby={hintId}
          onChoose={queue.add}
        >
          Add pictures
        </ChooseFiles>
        <p id={hintId} className="flex-1 basis-56 text-quiet">
          Choose several or drop them here. {uploadHint("picture")} each.
        </p>
        <p role="status" className="font-semibold text-success">
          {added > 0 && `${added} added`}
        </p>
      </div>
      <UploadList {...queue} />
    </div>
  );
}
