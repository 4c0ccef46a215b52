import { useEffect, useRef, useState } from "react";
import { Form, Link, useHref } from "react-router";
import { coursePath } from "~/features/catalogue/paths";
import { m } from "~/paraglide/messages.js";
import { SearchInput } from "~/ui/form/search-input";

type Suggestions = { id: number; title: string }[];

/** `undefined` while there is nothing to say, which includes a lost connection: Search still works. */
function useSuggestions(text: string): Suggestions | undefined {
  const address = useHref("/courses/suggestions");
  const [found, setFound] = useState<Suggestions>();
  useEffect(() => {
    if (!text) return setFound(undefined);
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const answer = await fetch(`${address}?${new URLSearchParams({ q: text })}`)
        .then((response) => (response.ok ? response.json() : undefined))
        .catch(() => undefined);
      if (isCurrent) setFound(answer);
    }, 120);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [address, text]);
  return found;
}

/** Lists the courses whose title holds what is being typed; Search opens the full list. */
export function CourseSearch({ resultsClassName = "mt-3" }: { resultsClassName?: string }) {
  const [text, setText] = useState("");
  const suggestions = useSuggestions(text.trim());
  // Someone quick has typed before the scripts arrived.
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => setText(input.current?.value ?? ""), []);
  return (
    <div className="group relative">
      <Form action="/courses" className="flex gap-2">
        <SearchInput
          ref={input}
          label={m.find_your_course()}
          data-autofocus
          onChange={(event) => setText(event.target.value)}
        />
        <button type="submit" className="button">
          {m.search()}
        </button>
      </Form>
      <div aria-live="polite">
        {suggestions && (
          <ul className={resultsClassName}>
            {suggestions.map(({ id, title }) => (
              <li key={id}>
                <Link to={coursePath(id)} prefetch="intent" className="menu-item">
                  {title}
                </Link>
              </li>
            ))}
            {suggestions.length === 0 && (
              <li className="px-3 py-2 text-quiet">{m.no_courses_found()}</li>
            )}
          </ul>
        )}
      </div>
    </div>
  );
}
