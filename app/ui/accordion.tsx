import { ChevronDown } from "lucide-react";
import { useId } from "react";

/** One answer open at a time, the first to begin with. */
export function Accordion({ items }: { items: { question: string; answer: string }[] }) {
  const group = useId();
  return (
    <div className="card divide-y">
      {items.map(({ question, answer }, index) => (
        <details key={question} name={group} open={index === 0}>
          <summary className="flex items-center justify-between gap-4 rounded-card p-4 font-semibold sm:px-5">
            {question}
            <ChevronDown size={20} className="chevron" />
          </summary>
          <p className="max-w-prose px-4 pb-5 text-quiet sm:px-5">{answer}</p>
        </details>
      ))}
    </div>
  );
}
