import { ChevronDown } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useLocation } from "react-router";

interface MenuProps {
  label: ReactNode;
  /** Opening a menu closes the others of its group. */
  group?: string;
  className?: string;
  buttonClassName?: string;
  panelClassName?: string;
  children: ReactNode;
}

/** A drop-down that opens without scripts. With them, `useMenuDismissal` closes it again. */
export function Menu(props: MenuProps) {
  const { label, group, className, buttonClassName, panelClassName = "", children } = props;
  return (
    <details data-menu name={group} className={className}>
      <summary className={buttonClassName}>
        {label}
        <ChevronDown size={16} className="chevron" />
      </summary>
      <div className={`menu-panel ${panelClassName}`}>{children}</div>
    </details>
  );
}

const openMenus = () => [...document.querySelectorAll<HTMLDetailsElement>("[data-menu][open]")];

/** Closes menus on Escape, on a click or focus elsewhere, and on a change of page. Use it once. */
export function useMenuDismissal(): void {
  const { key } = useLocation();

  // biome-ignore lint/correctness/useExhaustiveDependencies: it is the change of page that counts
  useEffect(() => {
    const listening = new AbortController();
    const closeOthers = ({ target }: Event) => {
      for (const menu of openMenus()) if (!menu.contains(target as Node)) menu.open = false;
    };
    const closeInnermost = (event: KeyboardEvent) => {
      const menu = event.key === "Escape" && openMenus().at(-1);
      if (!menu) return;
      event.preventDefault();
      menu.open = false;
      menu.querySelector("summary")?.focus();
    };
    const { signal } = listening;
    document.addEventListener("click", closeOthers, { signal });
    // Not on focusin, which comes before a click and would move what is being clicked.
    document.addEventListener("keyup", (event) => event.key === "Tab" && closeOthers(event), {
      signal,
    });
    document.addEventListener("keydown", closeInnermost, { signal });

    return () => {
      listening.abort();
      for (const menu of openMenus()) menu.open = false;
      for (const drawer of document.querySelectorAll<HTMLElement>("[popover]"))
        drawer.hidePopover?.();
    };
  }, [key]);
}
