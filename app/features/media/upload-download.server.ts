import { z } from "zod";
import { holdUpload } from "~/platform/files/lifecycle";
import { stageDownload } from "~/platform/files/stage-upload";
import { bodyBytesWith, upload } from "~/platform/files/upload-rules";
import { command } from "~/platform/operation";

export const uploadDownload = command({
  name: "upload-download",
  summary:
    "Upload the file that a product's buyers get. It is removed unless a product is saved with it",
  access: "content:edit",
  input: z.object({ file: upload("download") }),
  maxBytes: bodyBytesWith("download"),
  prepare: ({ file }, context) => stageDownload(context, file),
  async run({ file }, context, key) {
    await holdUpload(context, key);
    return { key, name: file.name, bytes: file.size };
  },
});
