/** Skills or subjects as small labels. They are not links. */
export function TagList({ label, tags }: { label: string; tags: string[] }) {
  return (
    <ul aria-label={label} className="flex flex-wrap content-start gap-1.5">
      {tags.map((tag) => (
        <li key={tag} className="rounded-control bg-sunken px-2.5 py-1 text-caption font-medium">
          {tag}
        </li>
      ))}
    </ul>
  );
}
