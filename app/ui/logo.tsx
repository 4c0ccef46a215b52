import { useSiteFacts } from "./site-facts";

export const usualLogo = "/logo.svg";

/** A long name is cut short, unless there is room for it to wrap. */
export function Logo({ wraps }: { wraps?: boolean }) {
  const { name, logo } = useSiteFacts();
  return (
    <span className="flex min-w-0 items-center gap-2.5 text-title font-bold">
      <img
        src={logo ?? usualLogo}
        alt=""
        width={36}
        height={36}
        // An uploaded logo is drawn for paper, and would be lost on the dark footer.
        className={`size-9 flex-none object-contain ${logo ? "rounded-control bg-on-deep" : ""}`}
      />
      <span className={`py-1 ${wraps ? "min-w-0" : "truncate"}`}>{name}</span>
    </span>
  );
}
