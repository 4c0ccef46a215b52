import { z } from "zod";
import { pictureUrl, pictureWidths, widestPicture } from "~/lib/uploads";
import { holdUpload } from "~/platform/files/lifecycle";
import { stagePicture } from "~/platform/files/stage-upload";
import { bodyBytesWith, upload } from "~/platform/files/upload-rules";
import { command } from "~/platform/operation";

export const uploadPicture = command({
  name: "upload-picture",
  summary: "Upload a picture for the site. It is removed unless a record is saved with its address",
  access: "content:edit",
  input: z.object({ file: upload("picture") }),
  maxBytes: bodyBytesWith("picture"),
  prepare: ({ file }, context) =>
    stagePicture(context, { file, field: "file" }, { widths: pictureWidths }),
  async run(_input, context, key) {
    await holdUpload(context, key);
    return { address: pictureUrl(key, widestPicture) };
  },
});
