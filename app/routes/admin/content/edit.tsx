import type { ShouldRevalidateFunction } from "react-router";
import { contentPath, itemPath } from "~/lib/content-paths";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EditorForm } from "~/ui/editor/editor-form";
import { CheckboxField } from "~/ui/form/choice-fields";
import { Notice } from "~/ui/notice";
import { getContent } from "~/workflows/editing/get-content.server";
import { saveContent } from "~/workflows/editing/save-content.server";
import type { Route } from "./+types/edit";
import { ItemMenu } from "./item-actions";
import { SaveButtons } from "./save-buttons";
import { ItemBadges } from "./statuses";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getContent);

export const action = (args: Route.ActionArgs) =>
  submit(args, saveContent, ({ kind, id, status }) => {
    const isHidden = status === "draft" || status === "archived";
    const message = isHidden ? "Saved. Visitors cannot see it." : "Saved. The site is up to date.";
    return redirectWithMessage(args, itemPath(kind, id), message);
  });

/** After a conflict the form shows the other person's version, under this person's changes. */
export const shouldRevalidate: ShouldRevalidateFunction = ({
  actionStatus,
  defaultShouldRevalidate,
}) => actionStatus === 409 || defaultShouldRevalidate;

export default function EditContent({ loaderData: form }: Route.ComponentProps) {
  const { kind, item, specs, value, revision, login } = form;
  const isShown = item && item.status !== "draft" && item.status !== "archived";
  const back = kind.isSingle
    ? { to: contentPath, label: "Site content" }
    : { to: kind.path, label: kind.label };

  return (
    <div className="max-w-5xl">
      <AreaHeading
        title={item?.title ?? (kind.isSingle ? kind.label : `New ${kind.noun}`)}
        lead={
          <>
            {item && <ItemBadges {...item} />} {kind.isSingle && kind.hint}
          </>
        }
        back={back}
      >
        {isShown && item.publicPath && (
          <a href={item.publicPath} className="button-outline">
            View on the site
          </a>
        )}
        {item && (!kind.isSingle || item.status) && (
          <ItemMenu {...{ kind, item }} buttonClassName="button-outline" />
        )}
      </AreaHeading>
      <EditorForm
        {...{ specs, value }}
        draft={{ login, revision, thing: itemPath(kind, item?.id) }}
        actions={<SaveButtons {...form} />}
      >
        {item?.notice && <Notice>{item.notice}</Notice>}
        {item?.sample && (
          <CheckboxField
            name="isReal"
            label="This is real now, not a sample"
            hint="Until you tick this and save, it counts as a sample, and visitors see it marked so."
            className="rounded-card border border-warning bg-warning-soft px-4 pt-1 pb-3"
          />
        )}
      </EditorForm>
    </div>
  );
}
