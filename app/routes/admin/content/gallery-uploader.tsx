import { useId, useState } from "react";
import { useRevalidator } from "react-router";
import type { FormFailure } from "~/lib/form-failure";
import { PictureUploader } from "~/ui/editor/uploads/picture-uploader";
import { useLatest } from "~/ui/editor/use-latest";
import type { ContentKind } from "~/workflows/editing/editables.server";

/** Publishes each picture as it arrives. A camera's file name would make a poor caption. */
export function GalleryUploader({ kind }: { kind: ContentKind }) {
  const id = useId();
  const { revalidate } = useRevalidator();
  const [typed, setTyped] = useState("");
  const caption = useLatest(typed.trim() || kind.label);

  async function add(picture: string) {
    const value = { caption: { en: caption.current }, picture };
    const response = await fetch("/api/v1/save-content", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ kind: kind.name, value, status: "published" }),
    });
    if (!response.ok) throw new Error(((await response.json()) as FormFailure).message);
    await revalidate();
  }

  return (
    <div className="mb-5 grid grid-cols-1 gap-2">
      <label htmlFor={id} className="text-small font-semibold">
        Caption for the next pictures
        <span className="block font-normal text-quiet">
          They are published at once, at the end. You can change each caption afterwards.
        </span>
      </label>
      <input
        id={id}
        value={typed}
        maxLength={200}
        placeholder={kind.label}
        onChange={(event) => setTyped(event.target.value)}
        className="input max-w-lg"
      />
      <PictureUploader onUploaded={add} />
    </div>
  );
}
