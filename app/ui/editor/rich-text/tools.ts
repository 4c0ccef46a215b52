import type { ChainedCommands } from "@tiptap/react";
import {
  BetweenHorizontalStart,
  BetweenVerticalStart,
  Bold,
  Code,
  Grid2x2X,
  Heading2,
  Heading3,
  Heading4,
  Italic,
  List,
  ListOrdered,
  type LucideIcon,
  Minus,
  Quote,
  Redo2,
  SquareCode,
  Strikethrough,
  Table,
  TableColumnsSplit,
  TableRowsSplit,
  Undo2,
} from "lucide-react";

export interface Tool {
  label: string;
  icon: LucideIcon;
  /** For a tool that is on or off: the node or mark that shows it to be on. */
  active?: [name: string, attributes?: object];
  apply(chain: ChainedCommands): ChainedCommands;
}

const mark = (label: string, icon: LucideIcon, name: string): Tool => ({
  label,
  icon,
  active: [name],
  apply: (chain) => chain.toggleMark(name),
});

const heading = (label: string, icon: LucideIcon, level: 2 | 3 | 4): Tool => ({
  label,
  icon,
  active: ["heading", { level }],
  apply: (chain) => chain.toggleHeading({ level }),
});

export const everydayTools: Tool[] = [
  mark("Bold", Bold, "bold"),
  mark("Italic", Italic, "italic"),
  heading("Heading", Heading2, 2),
  heading("Subheading", Heading3, 3),
  {
    label: "Bulleted list",
    icon: List,
    active: ["bulletList"],
    apply: (chain) => chain.toggleBulletList(),
  },
  {
    label: "Numbered list",
    icon: ListOrdered,
    active: ["orderedList"],
    apply: (chain) => chain.toggleOrderedList(),
  },
];

export const moreTools: Tool[] = [
  heading("Minor heading", Heading4, 4),
  mark("Strike through", Strikethrough, "strike"),
  mark("Code", Code, "code"),
  {
    label: "Block of code",
    icon: SquareCode,
    active: ["codeBlock"],
    apply: (chain) => chain.toggleCodeBlock(),
  },
  {
    label: "Quotation",
    icon: Quote,
    active: ["blockquote"],
    apply: (chain) => chain.toggleBlockquote(),
  },
  { label: "Dividing line", icon: Minus, apply: (chain) => chain.setHorizontalRule() },
  { label: "Table", icon: Table, apply: (chain) => chain.insertTable({ rows: 3, cols: 2 }) },
  { label: "Undo", icon: Undo2, apply: (chain) => chain.undo() },
  { label: "Redo", icon: Redo2, apply: (chain) => chain.redo() },
];

export const tableTools: Tool[] = [
  { label: "Add a row", icon: BetweenHorizontalStart, apply: (chain) => chain.addRowAfter() },
  { label: "Add a column", icon: BetweenVerticalStart, apply: (chain) => chain.addColumnAfter() },
  { label: "Remove this row", icon: TableRowsSplit, apply: (chain) => chain.deleteRow() },
  { label: "Remove this column", icon: TableColumnsSplit, apply: (chain) => chain.deleteColumn() },
  { label: "Remove the table", icon: Grid2x2X, apply: (chain) => chain.deleteTable() },
];
