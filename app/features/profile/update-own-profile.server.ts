import { editProfile, profileEdit } from "~/features/people/edit-profile.server";
import { checkbox } from "~/lib/fields";
import { m } from "~/paraglide/messages.js";
import { stagePicture } from "~/platform/files/stage-upload";
import { bodyBytesWith, optionalUpload } from "~/platform/files/upload-rules";
import { command } from "~/platform/operation";
import { photoSizes, replacePhoto } from "./photos.server";

export const updateOwnProfile = command({
  name: "update-own-profile",
  summary: "Change your details and photo. A blank detail is cleared, and one left out stays",
  access: "signed-in",
  input: profileEdit.safeExtend({ photo: optionalUpload("picture"), removePhoto: checkbox() }),
  maxBytes: bodyBytesWith("picture"),
  prepare: async ({ photo: file }, context) =>
    file && stagePicture(context, { file, field: "photo" }, photoSizes),
  async run({ photo: _, removePhoto, ...sent }, context, photoKey) {
    const { personId } = context.actor;
    await editProfile(context, personId, sent);
    if (photoKey || removePhoto) await replacePhoto(context, personId, photoKey);
    return { message: m.profile_saved() };
  },
});
