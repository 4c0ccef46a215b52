import { createContext, use } from "react";
import type { FormFailure } from "~/lib/form-failure";

export interface FormState {
  /** Starts the id of each of the form's fields. */
  id: string;
  failure: FormFailure | undefined;
  isPending: boolean;
}

export const FormStateContext = createContext<FormState>({
  id: "",
  failure: undefined,
  isPending: false,
});

export const useFormState = () => use(FormStateContext);

/** A field's id, its error, and what it held when the form was refused, if it was. */
export function useField(name: string) {
  const { id, failure } = useFormState();
  return {
    id: id + name,
    error: failure?.errors[name]?.[0],
    sent:
      failure && Object.keys(failure.values).length > 0 ? (failure.values[name] ?? []) : undefined,
  };
}
