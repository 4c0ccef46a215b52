import { useCallback, useEffect, useState } from "react";
import type { FormValue } from "~/lib/field-spec";
import { type Draft, readDraft, writeDraft } from "./draft-store";
import { useLatest } from "./use-latest";
import { isSame, withValueAt } from "./values";

/** A saved value with the edits made to it, which the browser keeps until they are saved too. */
export function useDraft(key: string, saved: FormValue, revision: number) {
  const [draft, setDraft] = useState<Draft>();
  const [isReady, setReady] = useState(false);
  const [wasRecovered, setRecovered] = useState(false);
  const [isKept, setKept] = useState(true);
  const [discards, setDiscards] = useState(0);
  const latest = useLatest({ saved, revision });

  useEffect(() => {
    const found = differing(readDraft(key), latest.current.saved);
    setDraft(found);
    setRecovered(found !== undefined);
    setReady(true);
  }, [key, latest]);

  useEffect(() => {
    if (isReady) setKept(writeDraft(key, draft));
  }, [key, draft, isReady]);

  const change = useCallback(
    (path: string, value: unknown) =>
      setDraft((before) => {
        const { saved, revision } = latest.current;
        const changes = withValueAt(
          { ...saved, ...before?.changes },
          path.split("."),
          value,
        ) as FormValue;
        return differing({ revision, ...before, changes, editedAt: Date.now() }, saved);
      }),
    [latest],
  );

  const discard = useCallback(() => {
    writeDraft(key, undefined);
    setDraft(undefined);
    setRecovered(false);
    setDiscards((count) => count + 1);
  }, [key]);

  return {
    value: { ...saved, ...draft?.changes },
    /** Changes whenever the value is replaced from outside its controls. */
    generation: `${revision} ${isReady} ${discards}`,
    ...{ draft, isReady, wasRecovered, isKept, change, discard },
  };
}

function differing(draft: Draft | undefined, saved: FormValue): Draft | undefined {
  const changed = Object.entries(draft?.changes ?? {}).filter(
    ([name, value]) => !isSame(value, saved[name]),
  );
  return draft && changed.length > 0
    ? { ...draft, changes: Object.fromEntries(changed) }
    : undefined;
}
