export function FigureCards({ figures }: { figures: { label: string; value: string }[] }) {
  return (
    <dl className="grid grid-cols-2 gap-3 sm:gap-5 xl:grid-cols-4">
      {figures.map(({ label, value }) => (
        <div key={label} className="card flex flex-col justify-between p-4 sm:p-5">
          <dt className="text-caption font-semibold text-quiet">{label}</dt>
          <dd className="mt-1 text-heading font-bold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
