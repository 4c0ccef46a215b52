import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeCsv } from "./write-csv";

async function csvOf(columns, chunks, timeZone = "Asia/Kolkata") {
  let csv = "";
  for await (const piece of writeCsv(columns, chunks, timeZone)) csv += piece;
  return csv;
}

test("it is written as Excel reads it", async () => {
  const row = {
    name: 'आशा "रानी", राव',
    phone: "9876543210",
    price: 588.82,
    refund: -500,
    paid: true,
    note: null,
    at: new Date("2027-01-31T18:35:00Z"),
  };
  const columns = Object.fromEntries(Object.keys(row).map((name) => [name, (it) => it[name]]));
  expect(await csvOf(columns, [[], [row]])).toBe(
    "\uFEFFname,phone,price,refund,paid,note,at\r\n" +
      '"आशा ""रानी"", राव","9876543210","588.82","-500","yes",,"2027-02-01 00:05:00"\r\n',
  );
});

test("no text becomes a formula, and one apostrophe less gives it back", async () => {
  const dangerous = [..."=+-@\t\r\n\0＝＋－＠"];
  const text = fc.string({ unit: fc.constantFrom(...dangerous, ..."'\",; A1(क|") });
  const columns = { a: (row) => row[0], b: (row) => row[1] };
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(fc.tuple(text, text))), async (chunks) => {
      const csv = await csvOf(columns, chunks);
      const rows = Papa.parse(csv, { delimiter: ",", newline: "\r\n" }).data.slice(1, -1);
      for (const cell of rows.flat()) expect(dangerous).not.toContain(cell[0]);

      const typed = (cell) =>
        dangerous.includes(cell.replace(/^'+/, "")[0]) ? cell.slice(1) : cell;
      expect(rows.map((row) => row.map(typed))).toEqual(chunks.flat());
    }),
  );
});
