import type { PersonalData } from "~/platform/personal-data";
import { photoOf, replacePhoto } from "./photos.server";

export const photoData: PersonalData = {
  tables: ["profilePhotos"],
  async export({ db, config }, { personId }) {
    const photo = await photoOf(db, personId);
    return { photo: photo && config.publicUrl + photo };
  },
  erase: (context, { personId }) => replacePhoto(context, personId),
};
