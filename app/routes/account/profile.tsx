import { Link } from "react-router";
import { ProfileFields } from "~/features/people/components/profile-fields";
import { getOwnProfile } from "~/features/profile/get-own-profile.server";
import { updateOwnProfile } from "~/features/profile/update-own-profile.server";
import { m } from "~/paraglide/messages.js";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { Avatar } from "~/ui/avatar";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxField } from "~/ui/form/choice-fields";
import { FileField } from "~/ui/form/file-field";
import { useUnsavedWarning } from "~/ui/form/use-unsaved-warning";
import type { Route } from "./+types/profile";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getOwnProfile);
export const action = (args: Route.ActionArgs) =>
  submit(args, updateOwnProfile, ({ message }) =>
    redirectWithMessage(args, "/account/profile", message),
  );

export default function EditProfile({ loaderData }: Route.ComponentProps) {
  const { profile, photo } = loaderData;
  return (
    <>
      <AreaHeading title={m.shell_edit_profile()} />
      <div className="card p-4 sm:p-6" {...useUnsavedWarning()}>
        <ActionForm hasFiles>
          <div className="flex items-center gap-5 border-b pb-5">
            <Avatar
              name={profile.name}
              picture={photo}
              className="size-24 text-heading max-sm:hidden"
            />
            <div className="min-w-0 flex-1">
              <FileField name="photo" kind="picture" label={m.profile_photo()} optional />
              {photo && <CheckboxField name="removePhoto" label={m.profile_remove_photo()} />}
            </div>
          </div>
          <ProfileFields {...loaderData}>
            <p className="col-span-full -mt-2 text-quiet">
              {m.profile_login_elsewhere()}{" "}
              <Link to="/account/settings" className="link">
                {m.shell_settings()}
              </Link>
            </p>
          </ProfileFields>
          <SubmitButton>{m.profile_save()}</SubmitButton>
        </ActionForm>
      </div>
    </>
  );
}
