import { useFetcher } from "react-router";
import { listAllReviews, type ReviewRow } from "~/features/reviews/list-all-reviews.server";
import {
  confirmSampleReview,
  decideReview,
  removeSampleReview,
} from "~/features/reviews/moderate-review.server";
import { intent, load, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { Badge, SampleBadge } from "~/ui/badge";
import { EmptyState } from "~/ui/empty-state";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxField } from "~/ui/form/choice-fields";
import { ConfirmButton } from "~/ui/form/confirm-button";
import { HiddenField } from "~/ui/form/text-fields";
import { Instant } from "~/ui/instant";
import { Stars } from "~/ui/stars";
import { DataTable } from "~/ui/table/data-table";
import { TableSearch } from "~/ui/table/table-search";
import type { Route } from "./+types/reviews";
import { ExportButton } from "./export-button";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, listAllReviews);

export const action = (args: Route.ActionArgs) =>
  submitOneOf(args, {
    decide: intent(decideReview, ({ id }) => ({ id })),
    confirm: intent(confirmSampleReview, (review) => review),
    remove: intent(removeSampleReview, (review) => review),
  });

const statuses = {
  pending: { label: "Waiting", tone: "warning" },
  approved: { label: "Approved", tone: "success" },
  rejected: { label: "Rejected", tone: "danger" },
} as const;

const filters = [
  {
    name: "status",
    label: "Status",
    options: Object.entries(statuses).map(([value, { label }]) => ({ value, label })),
  },
  {
    name: "rating",
    label: "Stars",
    options: ["5", "4", "3", "2", "1"].map((value) => ({ value, label: value })),
  },
  {
    name: "kind",
    label: "Kind",
    options: [
      { value: "real", label: "Real" },
      { value: "sample", label: "Samples" },
    ],
  },
];

export default function Reviews({ loaderData: reviews }: Route.ComponentProps) {
  return (
    <>
      <AreaHeading
        title="Reviews"
        lead="A review shows once you approve it. Samples never count in a rating."
      >
        <ExportButton kind="reviews" />
      </AreaHeading>
      <TableSearch label="Name or words" filters={filters} />
      <DataTable
        caption="Reviews"
        data={reviews}
        usualSort="status"
        empty={<EmptyState title="No reviews here" icon="lucide:star" />}
        columns={[
          { header: "Review", sort: "-written", cell: (review) => <Words review={review} /> },
          { header: "About", cell: ({ course }) => course ?? "The company" },
          {
            header: "Status",
            sort: "status",
            cell: ({ status }) => (
              <Badge tone={statuses[status].tone}>{statuses[status].label}</Badge>
            ),
          },
          { header: "Actions", isAction: true, cell: (review) => <Actions review={review} /> },
        ]}
      />
    </>
  );
}

function Words({ review }: { review: ReviewRow }) {
  return (
    <div className="max-w-prose wrap-anywhere">
      {review.name} {review.sample && <SampleBadge />}
      <p className="flex flex-wrap items-center gap-x-3 text-caption font-normal text-quiet">
        <Stars rating={review.rating} />
        <Instant value={review.writtenAt} />
      </p>
      <p className="mt-1 font-normal whitespace-pre-line">{review.text}</p>
    </div>
  );
}

function Actions({ review }: { review: ReviewRow }) {
  const { id, name, status, sample } = review;
  if (!sample || status !== "approved") {
    return (
      <div className="flex gap-2 md:justify-end">
        {status !== "approved" && <Decide review={review} status="approved" label="Approve" />}
        {status !== "rejected" && <Decide review={review} status="rejected" label="Reject" />}
      </div>
    );
  }
  const asking = { values: { id }, className: "button-outline" };
  return (
    <div className="flex gap-2 md:justify-end">
      <ConfirmButton {...asking} intent="confirm" label="Confirm" question="Confirm it as real?">
        <p>This review was made up as an example. Once confirmed, it counts in your rating.</p>
        <CheckboxField name="vouched" label={`${name} really gave this review`} />
      </ConfirmButton>
      <ConfirmButton {...asking} intent="remove" label="Remove" question="Remove this sample?">
        <p>The sample review by {name} goes for good.</p>
      </ConfirmButton>
    </div>
  );
}

function Decide({ review, status, label }: { review: ReviewRow; status: string; label: string }) {
  return (
    <ActionForm fetcher={useFetcher()} intent="decide" className="">
      <HiddenField name="id" value={review.id} />
      <HiddenField name="status" value={status} />
      <SubmitButton className="button-outline">
        {label}
        <span className="sr-only"> the review by {review.name}</span>
      </SubmitButton>
    </ActionForm>
  );
}
