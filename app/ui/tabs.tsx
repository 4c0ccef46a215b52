import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { useSearchParams } from "react-router";
import { localisePath } from "~/lib/locale";
import { getLocale } from "~/paraglide/runtime.js";
import { isPlainClick } from "./dialog-link";
import { useSearchWith } from "./use-search-with";

interface TabsProps {
  label: string;
  /** The query parameter that chooses a tab before scripts load. */
  param: string;
  tabs: { id: string; label: string; panel: ReactNode }[];
  look?: keyof typeof looks;
}

const looks = {
  underlined: { list: "flex overflow-x-auto border-b", tab: "tab" },
  pills: { list: "flex flex-wrap gap-2", tab: "pill" },
};

/** Only the chosen panel is rendered, so it starts afresh each time that it is chosen. */
export function Tabs({ label, param, tabs, look = "underlined" }: TabsProps) {
  const [searchParams] = useSearchParams();
  const [chosen, choose] = useState(searchParams.get(param));
  const searchWith = useSearchWith();
  const prefix = useId();
  const index = Math.max(
    0,
    tabs.findIndex(({ id }) => id === chosen),
  );
  const current = tabs[index];

  function moveWithKeys(event: KeyboardEvent) {
    const places: Record<string, number> = {
      ArrowRight: index + 1,
      ArrowLeft: index - 1,
      Home: 0,
      End: -1,
    };
    const place = places[event.key];
    const next = place !== undefined && tabs.at(place % tabs.length);
    if (!next) return;
    event.preventDefault();
    choose(next.id);
    document.getElementById(prefix + next.id)?.focus();
  }

  return (
    <div id={param}>
      <div role="tablist" aria-label={label} onKeyDown={moveWithKeys} className={looks[look].list}>
        {tabs.map((tab) => (
          <a
            key={tab.id}
            id={prefix + tab.id}
            role="tab"
            href={localisePath(`${searchWith({ [param]: tab.id })}#${param}`, getLocale())}
            aria-selected={tab === current}
            aria-controls={prefix}
            tabIndex={tab === current ? 0 : -1}
            className={looks[look].tab}
            onClick={(event) => {
              if (!isPlainClick(event)) return;
              event.preventDefault();
              choose(tab.id);
            }}
          >
            {tab.label}
          </a>
        ))}
      </div>
      {current && (
        <div
          key={current.id}
          id={prefix}
          role="tabpanel"
          aria-labelledby={prefix + current.id}
          className="pt-6"
        >
          {current.panel}
        </div>
      )}
    </div>
  );
}
