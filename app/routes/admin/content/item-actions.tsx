import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { useFetcher } from "react-router";
import { contentPath } from "~/lib/content-paths";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { ConfirmButton } from "~/ui/form/confirm-button";
import { TextField } from "~/ui/form/text-fields";
import { Menu } from "~/ui/menu";
import type { ContentKind } from "~/workflows/editing/editables.server";
import type { ContentRow } from "~/workflows/editing/list-content.server";
import { statusLooks } from "./statuses";

interface ItemProps {
  kind: ContentKind;
  item: ContentRow;
}

/** The list's route takes these, wherever they are shown. */
const actionOf = ({ name }: ContentKind) => `${contentPath}/${name}`;

function ItemForm(props: ItemProps & { intent: string; className?: string; children: ReactNode }) {
  const { kind, item, intent, className = "", children } = props;
  return (
    <ActionForm fetcher={useFetcher()} action={actionOf(kind)} {...{ intent, className }}>
      <input type="hidden" name="id" value={item.id} />
      {children}
    </ActionForm>
  );
}

export function MoveButtons({
  isFirst,
  isLast,
  ...props
}: ItemProps & { isFirst: boolean; isLast: boolean }) {
  const moves = [
    { to: "up", Icon: ArrowUp, isAtEnd: isFirst },
    { to: "down", Icon: ArrowDown, isAtEnd: isLast },
  ];
  return (
    <ItemForm {...props} intent="move" className="flex">
      {moves.map(({ to, Icon, isAtEnd }) => (
        <button
          key={to}
          type="submit"
          name="to"
          value={to}
          aria-label={`Move ${props.item.title} ${to}`}
          aria-disabled={isAtEnd || undefined}
          className="icon-button aria-disabled:opacity-30"
        >
          <Icon size={18} />
        </button>
      ))}
    </ItemForm>
  );
}

export function ItemMenu({ buttonClassName, ...props }: ItemProps & { buttonClassName: string }) {
  const { kind, item } = props;
  return (
    <Menu
      label={
        <>
          More<span className="sr-only"> for {item.title}</span>
        </>
      }
      group="content-item"
      className="ml-auto sm:relative"
      buttonClassName={buttonClassName}
      panelClassName="right-4 w-64 sm:right-0 text-left font-normal whitespace-normal"
    >
      <ItemForm {...props} intent="status">
        {item.nextStatuses.map((status) => (
          <button key={status} type="submit" name="status" value={status} className="menu-item">
            {statusLooks[status].verb}
          </button>
        ))}
      </ItemForm>
      {item.sample && (
        <ItemForm {...props} intent="confirm">
          <SubmitButton className="menu-item">Confirm as real</SubmitButton>
        </ItemForm>
      )}
      {!kind.isSingle && kind.sortKeys.includes("position") && (
        <ItemForm {...props} intent="move" className="flex flex-wrap items-end gap-2 px-3 py-2">
          <TextField name="to" label="Move to place" inputMode="numeric" className="w-28 flex-1" />
          <SubmitButton className="button-outline px-3">Move</SubmitButton>
        </ItemForm>
      )}
      {!kind.isSingle && <Delete {...props} />}
    </Menu>
  );
}

function Delete({ kind, item }: ItemProps) {
  if (item.whyKept) {
    return (
      <p className="px-3 py-2 text-caption text-quiet">It cannot be deleted. {item.whyKept}.</p>
    );
  }
  return (
    <ConfirmButton
      label="Delete"
      question={`Delete ${item.title}?`}
      intent="delete"
      action={actionOf(kind)}
      values={{ id: item.id }}
      className="menu-item text-danger"
    >
      <p>
        It goes for good, with its uploads.
        {kind.statuses.includes("archived") && " If other records need it, it is archived instead."}
      </p>
    </ConfirmButton>
  );
}
