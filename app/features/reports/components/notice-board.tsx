import { Link } from "react-router";
import { NoticeList } from "~/features/notices/components/notice-list";
import type { BoardNotice } from "~/features/notices/notices.server";
import { noticesPath } from "~/features/notices/paths";
import { formatCount } from "~/lib/money";
import type { Page } from "~/lib/paging";
import { Panel } from "~/ui/panel";
import { ActivityList } from "../activity/activity-list";
import type { Activity } from "../activity/get-recent-activity.server";

interface NoticeBoardProps {
  notices: Page<BoardNotice>;
  activity: Activity[];
}

export function NoticeBoard({ notices: { rows, total }, activity }: NoticeBoardProps) {
  const more = total - rows.length;
  return (
    <Panel
      title="Notice board"
      action={
        <Link to={noticesPath} className="link">
          Post a notice
        </Link>
      }
    >
      <div className="grid grid-cols-1 gap-x-8 gap-y-5 md:grid-cols-2">
        <NoticeList notices={rows} />
        <div>
          <h3 className="mb-2">Recent activity</h3>
          <ActivityList activity={activity} />
        </div>
      </div>
      {more > 0 && (
        <p className="mt-4 flex justify-between gap-4 border-t pt-3 text-quiet">
          {formatCount(more)} more {more === 1 ? "notice" : "notices"} listed
          <Link to={noticesPath} className="link">
            View all<span className="sr-only"> notices</span>
          </Link>
        </p>
      )}
    </Panel>
  );
}
