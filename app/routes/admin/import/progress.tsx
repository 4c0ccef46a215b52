import { useEffect } from "react";
import { useRevalidator } from "react-router";
import { formatCount } from "~/lib/money";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { Notice } from "~/ui/notice";
import { Panel } from "~/ui/panel";
import type { ImportState } from "~/workflows/imports/get-import.server";
import { rowsDone, writtenSoFar } from "./wording";

/** Reloads the page's data each second. While the site is out of reach, it keeps what it last knew. */
function useFollowing() {
  const { revalidate } = useRevalidator();
  useEffect(() => {
    let isFollowing = true;
    (async () => {
      while (isFollowing) {
        await new Promise((resolve) => setTimeout(resolve, 1000));
        const isUp = await fetch("/healthz").then(
          ({ ok }) => ok,
          () => false,
        );
        if (isUp && isFollowing) await revalidate();
      }
    })();
    return () => {
      isFollowing = false;
    };
  }, [revalidate]);
}

export function Progress({ job }: { job: ImportState }) {
  useFollowing();
  const title = job.isWritten ? "Importing" : "Checking the rows";
  const percent = Math.floor((100 * rowsDone(job)) / job.totalRows);
  const isHalted = job.hasFailed || job.isInterrupted;
  return (
    <Panel title={title} lead={!isHalted && "It goes on if you leave this page."}>
      <div className="grid gap-3">
        <div
          role="progressbar"
          aria-label={title}
          aria-valuenow={percent}
          className="h-3 overflow-hidden rounded-full bg-sunken"
        >
          <div className="h-full bg-action transition-[width]" style={{ width: `${percent}%` }} />
        </div>
        <p className="tabular-nums">
          <strong>
            {formatCount(rowsDone(job))} of {formatCount(job.totalRows)} rows.
          </strong>{" "}
          {job.isWritten ? writtenSoFar(job) : "Nothing is written yet."}
        </p>
        {job.isInterrupted && (
          <Notice tone="warning">
            {job.isUpload
              ? "The import was interrupted here. It goes on by itself in a moment."
              : "The command stopped here. Run it again to add the rest."}
          </Notice>
        )}
        {job.hasFailed && (
          <ActionForm intent="retry" className="grid gap-3">
            <Notice tone="danger">
              A fault stopped the import here. The server's log has its cause.
            </Notice>
            <SubmitButton>Go on from here</SubmitButton>
          </ActionForm>
        )}
      </div>
    </Panel>
  );
}
