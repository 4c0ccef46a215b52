import { useEffect, useState } from "react";
import { coverUrl } from "~/lib/covers";
import { Dialog } from "../../dialog";
import { SearchInput } from "../../form/search-input";
import type { ControlProps } from "./control-props";
import { ControlSet } from "./control-set";

const coverWith = (icon?: string) => coverUrl({ tint: "indigo", seed: 1, icon });

export function IconControl({ spec, field, value, onChange }: ControlProps<string>) {
  const [isChoosing, setChoosing] = useState(false);

  function choose(icon: string | null) {
    onChange(icon);
    setChoosing(false);
  }

  return (
    <ControlSet {...field}>
      <div className="flex items-center gap-3">
        <img
          src={coverWith(value || undefined)}
          alt={value ? `A cover with ${value.split(":")[1]}` : "A cover with no icon"}
          className="h-20 w-32 rounded-control border object-cover"
        />
        <div className="flex flex-wrap gap-x-3">
          <button
            type="button"
            aria-haspopup="dialog"
            onClick={() => setChoosing(true)}
            className="button-outline"
          >
            Choose icon
          </button>
          {value && spec.optional && (
            <button
              type="button"
              aria-label={`Remove ${spec.label}`}
              onClick={() => choose(null)}
              className="link min-h-11 px-1"
            >
              Remove
            </button>
          )}
        </div>
      </div>
      {isChoosing && <IconDialog onChoose={choose} onClose={() => setChoosing(false)} />}
    </ControlSet>
  );
}

function IconDialog({ onChoose, onClose }: { onChoose(icon: string): void; onClose(): void }) {
  const [wanted, setWanted] = useState("");
  const { icons, note } = useIconSearch(wanted.trim());
  return (
    <Dialog title="Choose an icon" onClose={onClose} className="mt-[6dvh] max-h-[88dvh] max-w-2xl">
      <SearchInput
        label="Search by subject or brand"
        name={undefined}
        data-autofocus
        value={wanted}
        onChange={(event) => setWanted(event.target.value)}
        // Enter would save the form that the dialog is in.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <p role="status" className="my-2 text-caption text-quiet">
        {note}
      </p>
      <ul className="grid grid-cols-3 gap-1 sm:grid-cols-6">
        {icons.map(({ icon, title }) => (
          <li key={icon}>
            <button
              type="button"
              onClick={() => onChoose(icon)}
              className="w-full rounded-control p-1 text-caption -outline-offset-2 hover:bg-sunken"
            >
              <span className="block overflow-hidden rounded-control">
                <img
                  src={coverWith(icon)}
                  alt=""
                  className="aspect-4/3 w-full scale-200 object-cover"
                />
              </span>
              <span className="block truncate pt-1">{title}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

const typingPause = 200;

function useIconSearch(wanted: string) {
  const [result, setResult] = useState({
    icons: [] as { icon: string; title: string }[],
    note: "",
  });

  useEffect(() => {
    const controller = new AbortController();
    async function search() {
      const query = new URLSearchParams({ q: wanted || "education" });
      const response = await fetch(`/api/v1/search-icons?${query}`, { signal: controller.signal });
      const { data: icons = [], message } = await response.json();
      const found =
        icons.length > 0 ? `${icons.length} shown` : "None found. Try another word, in English.";
      setResult({ icons, note: message ?? (wanted ? found : "A few to start with") });
    }
    function explain() {
      if (!controller.signal.aborted)
        setResult({ icons: [], note: "The server could not be reached." });
    }
    const timer = setTimeout(() => search().catch(explain), typingPause);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [wanted]);

  return result;
}
