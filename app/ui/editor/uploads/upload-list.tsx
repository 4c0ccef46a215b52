import { RotateCw, X } from "lucide-react";
import { IconButton } from "../icon-button";
import { RefusedFile } from "./send-upload";
import type { Upload, useUploads } from "./use-uploads";

/** Each file on its way, with its progress or the cause of its failure. */
export function UploadList({ uploads, add, dismiss }: ReturnType<typeof useUploads>) {
  function retry(upload: Upload) {
    dismiss(upload);
    add(upload.file);
  }

  return (
    <ul className="grid grid-cols-1 gap-2 empty:hidden">
      {uploads.map((upload) => (
        <li
          key={upload.id}
          className={`flex items-center rounded-control border py-1 pl-3 ${upload.failure ? "border-danger" : ""}`}
        >
          <div className="min-w-0 flex-1 py-1">
            <p className="truncate font-medium">{upload.file.name}</p>
            {upload.failure ? (
              <p role="alert" className="font-semibold text-danger">
                {upload.failure.message}
              </p>
            ) : (
              <Progress name={upload.file.name} share={upload.share} />
            )}
          </div>
          {upload.failure && !(upload.failure instanceof RefusedFile) && (
            <IconButton
              label={`Try ${upload.file.name} again`}
              icon={RotateCw}
              onClick={() => retry(upload)}
            />
          )}
          <IconButton
            label={`${upload.failure ? "Dismiss" : "Cancel"} ${upload.file.name}`}
            icon={X}
            onClick={() => dismiss(upload)}
          />
        </li>
      ))}
    </ul>
  );
}

function Progress({ name, share }: { name: string; share: number }) {
  const percent = Math.floor(share * 100);
  return (
    <div className="flex items-center gap-3">
      <div
        role="progressbar"
        aria-label={`Uploading ${name}`}
        aria-valuenow={percent}
        className="h-2 flex-1 overflow-hidden rounded-full bg-sunken"
      >
        <div className="h-full bg-action transition-[width]" style={{ width: `${percent}%` }} />
      </div>
      <span className="w-16 text-right text-caption text-quiet tabular-nums">
        {percent < 100 ? `${percent}%` : "Finishing"}
      </span>
    </div>
  );
}
