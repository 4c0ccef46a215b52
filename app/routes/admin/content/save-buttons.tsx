import { itemPath } from "~/lib/content-paths";
import { SaveButton } from "~/ui/editor/save-bar";
import { useField } from "~/ui/form/form-state";
import type { ContentForm } from "~/workflows/editing/get-content.server";

export function SaveButtons({ kind, item, revision, canPreview }: ContentForm) {
  const conflict = useField("revision");
  const isDraft = kind.statuses.length > 0 && (item?.status ?? "draft") === "draft";
  const save = isDraft ? "Save draft" : "Save";
  return (
    <>
      {conflict.error && <input type="hidden" name="overwrite" value={revision} />}
      {/* Enter presses the first button, so that one must not publish. */}
      <SaveButton id={conflict.id} className={isDraft ? "button-outline max-sm:px-3" : "button"}>
        {conflict.error ? "Save mine over theirs" : save}
      </SaveButton>
      {isDraft && (
        <SaveButton name="status" value="published" className="button max-sm:px-3">
          Publish
        </SaveButton>
      )}
      {canPreview && (
        <SaveButton
          formAction={`${itemPath(kind, item?.id)}/preview`}
          formTarget="_blank"
          className="button-outline max-sm:px-3"
        >
          Preview<span className="sr-only"> in a new tab</span>
        </SaveButton>
      )}
    </>
  );
}
