import { useFetcher } from "react-router";
import { NoticeList } from "~/features/notices/components/notice-list";
import {
  type BoardNotice,
  listNotices,
  pinNotice,
  postNotice,
  removeNotice,
} from "~/features/notices/notices.server";
import { noticesPath } from "~/features/notices/paths";
import { ActivityList } from "~/features/reports/activity/activity-list";
import { getRecentActivity } from "~/features/reports/activity/get-recent-activity.server";
import { intent, load, redirectWithMessage, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxField } from "~/ui/form/choice-fields";
import { ConfirmButton } from "~/ui/form/confirm-button";
import { HiddenField, TextArea } from "~/ui/form/text-fields";
import { Panel } from "~/ui/panel";
import { Pagination } from "~/ui/table/pagination";
import type { Route } from "./+types/notices";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = async (args: Route.LoaderArgs) => ({
  notices: await load(args, listNotices),
  activity: await load(args, getRecentActivity),
});

export const action = (args: Route.ActionArgs) =>
  submitOneOf<unknown>(args, {
    post: intent(postNotice, () => redirectWithMessage(args, noticesPath, "Notice posted.")),
    pin: intent(pinNotice, (notice) => notice),
    remove: intent(removeNotice, (notice) => notice),
  });

export default function Notices({ loaderData: { notices, activity } }: Route.ComponentProps) {
  return (
    <>
      <AreaHeading title="Notice board" lead="All staff see these on their dashboard." />
      <div className="grid grid-cols-1 items-start gap-3 sm:gap-5 xl:grid-cols-[3fr_2fr]">
        <Panel title="Notices">
          <ActionForm intent="post" className="mb-4 grid gap-2 border-b pb-4">
            <TextArea name="text" label="New notice" rows={3} />
            <div className="flex flex-wrap items-center justify-between gap-x-4">
              <CheckboxField name="isPinned" label="Pin to the top" />
              <SubmitButton>Post notice</SubmitButton>
            </div>
          </ActionForm>
          <NoticeList notices={notices.rows} actionsFor={(notice) => <Actions {...notice} />} />
          {notices.total > notices.rows.length && <Pagination page={notices} />}
        </Panel>
        <Panel title="Recent activity">
          <ActivityList activity={activity} />
        </Panel>
      </div>
    </>
  );
}

function Actions({ id, text, isPinned }: BoardNotice) {
  const look = "link inline-flex min-h-11 min-w-11 items-center gap-2";
  return (
    <div className="-mb-2 flex items-end gap-3">
      <ActionForm fetcher={useFetcher()} intent="pin" className="">
        <HiddenField name="id" value={id} />
        <HiddenField name="isPinned" value={String(!isPinned)} />
        <SubmitButton className={look}>{isPinned ? "Unpin" : "Pin"}</SubmitButton>
      </ActionForm>
      <ConfirmButton
        label="Remove"
        question="Remove this notice?"
        intent="remove"
        values={{ id }}
        className={look}
      >
        <p className="line-clamp-4">{text}</p>
      </ConfirmButton>
    </div>
  );
}
