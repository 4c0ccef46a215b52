import { type ReactNode, useId, useState } from "react";
import {
  type FetcherWithComponents,
  Form,
  useActionData,
  useLocation,
  useNavigation,
} from "react-router";
import { isFormFailure } from "~/lib/form-failure";
import { useSearchWith } from "../use-search-with";
import { ErrorSummary } from "./error-summary";
import { FormStateContext, useFormState } from "./form-state";

interface ActionFormProps {
  /** Another route's action; the default is this page's. */
  action?: string;
  /** Which of the page's forms this is; see `submitOneOf`. */
  intent?: string;
  /** Submits without leaving the page, as a dialog or a row's button must. */
  fetcher?: FetcherWithComponents<unknown>;
  hasFiles?: boolean;
  /** For a long form, whose summary must say which field each error is about. */
  labelOf?(name: string): string | undefined;
  className?: string;
  children: ReactNode;
}

/**
 * A form that the server checks. When it is refused, its fields show their errors and keep what
 * was typed, with or without scripts.
 */
export function ActionForm(props: ActionFormProps) {
  const { action, intent, fetcher, hasFiles, className = "grid gap-5", children } = props;
  const id = useId();
  const here = useSearchWith()();
  const navigation = useNavigation();
  const actionData = useActionData();
  const visit = useVisitKey(isFormFailure(actionData));

  const result: unknown = fetcher ? fetcher.data : actionData;
  const refusedIntent = isFormFailure(result) ? result.values.intent?.[0] : undefined;
  const failure =
    isFormFailure(result) && (refusedIntent ?? intent) === intent ? result : undefined;
  const { formData, formMethod } = fetcher ?? navigation;
  const isPending = formMethod === "POST" && (formData?.get("intent") ?? undefined) === intent;

  const Element = fetcher?.Form ?? Form;
  return (
    <FormStateContext value={{ id, failure, isPending }}>
      <Element
        key={fetcher ? undefined : visit}
        method="post"
        action={action ?? here}
        encType={hasFiles ? "multipart/form-data" : undefined}
        noValidate
        onSubmit={(event) => isPending && event.preventDefault()}
        className={className}
      >
        {intent && <input type="hidden" name="intent" value={intent} />}
        {failure && <ErrorSummary failure={failure} formId={id} labelOf={props.labelOf} />}
        {children}
      </Element>
    </FormStateContext>
  );
}

/** Changes when a success leads back to the page, so the form starts afresh, but not on a refusal. */
function useVisitKey(wasRefused: boolean): string {
  const { key } = useLocation();
  const [visit, setVisit] = useState({ key, seen: key });
  if (visit.seen !== key) setVisit({ key: wasRefused ? visit.key : key, seen: key });
  return visit.key;
}

interface SubmitButtonProps {
  className?: string;
  children: ReactNode;
}

/** Stays focusable while the form is on its way, but does not send it twice. */
export function SubmitButton({
  className = "button justify-self-start",
  children,
}: SubmitButtonProps) {
  const { isPending } = useFormState();
  return (
    <button type="submit" aria-disabled={isPending || undefined} className={className}>
      {isPending && (
        <span className="size-4 animate-spin rounded-full border-2 border-current border-r-transparent" />
      )}
      {children}
    </button>
  );
}
