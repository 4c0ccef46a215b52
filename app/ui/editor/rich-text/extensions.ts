import { TableKit } from "@tiptap/extension-table";
import StarterKit from "@tiptap/starter-kit";

const Basics = StarterKit.extend({
  addExtensions() {
    // Left alone, code drops the link or emphasis around it.
    return (this.parent?.() ?? []).map((part) =>
      part.type === "mark" && part.name === "code" ? part.extend({ excludes: "code" }) : part,
    );
  },
});

/** The markup that platform/rich-text.ts allows, and no more. */
export const extensions = [
  Basics.configure({
    heading: { levels: [2, 3, 4] },
    link: {
      openOnClick: false,
      defaultProtocol: "https",
      HTMLAttributes: { target: null, rel: null },
    },
    underline: false,
    // It would add an empty paragraph to every text that ends in a list.
    trailingNode: false,
  }),
  TableKit,
];
