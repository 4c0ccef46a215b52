import type { ComponentProps, ReactNode } from "react";
import { useFormState } from "../form/form-state";

/** Stays at the foot of the screen for as long as any of its form is on it. */
export function SaveBar({ status, children }: { status: string; children: ReactNode }) {
  return (
    <div className="save-bar card sticky bottom-0 z-20 rounded-b-none flex flex-wrap items-center gap-x-2 gap-y-1 p-2 shadow-raised sm:p-3">
      {children}
      <p role="status" className="ml-auto px-1 text-caption font-medium text-quiet empty:hidden">
        {status}
      </p>
    </div>
  );
}

/** For a bar with several ways to save. Name it anything but `intent`, which is the form's. */
export function SaveButton({ className = "button", ...button }: ComponentProps<"button">) {
  const { isPending } = useFormState();
  return (
    <button
      type="submit"
      aria-disabled={isPending || undefined}
      className={className}
      {...button}
    />
  );
}
