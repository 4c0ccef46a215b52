import type { ReactNode } from "react";

/** A titled part of a long form, two fields wide where there is room. */
export function FieldGroup({ title, children }: { title: ReactNode; children: ReactNode }) {
  return (
    <fieldset className="min-w-0 not-first:mt-3">
      <legend className="mb-3 text-title font-bold">{title}</legend>
      <div className="grid gap-5 sm:grid-cols-2">{children}</div>
    </fieldset>
  );
}
