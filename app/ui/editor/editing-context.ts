import { createContext, use } from "react";

export interface Editing {
  change(path: string, value: unknown): void;
  /** Drops every unsaved change, and the draft that holds them. */
  discard(): void;
  /** Keeps the form from being saved until the function that it returns is called. */
  holdSaving(): () => void;
}

export const EditingContext = createContext<Editing>({
  change() {},
  discard() {},
  holdSaving: () => () => {},
});

export const useEditing = () => use(EditingContext);
