import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { limits } from "~/lib/limits";
import { readTable } from "./read-table";
import { writeCsv } from "./write-csv";

const score = (cells) => cells.filter((cell) => /^(name|phone)$/i.test(cell.trim())).length;
const read = (content, sheet) => readTable(Buffer.from(content), score, sheet);
const cellsOf = ({ rows }) => rows.map(({ cells }) => cells);
const refusalOf = (content, sheet) =>
  read(content, sheet).then(
    () => "read",
    ({ fields }) => Object.values(fields).join(),
  );

const clean = "name,phone\nनेहा जैन,9876543210\nJosé Dias,9000000001\n";
const people = [
  ["नेहा जैन", "9876543210"],
  ["José Dias", "9000000001"],
];

test.for(
  Object.entries({
    semicolons: clean.replaceAll(",", ";"),
    "a byte order mark and mixed line ends": `\ufeff${clean.replace("\n", "\r\n")}`,
    "UTF-16 with tabs": Buffer.from(`\ufeff${clean.replaceAll(",", "\t")}`, "utf16le"),
    "a sep= line": `sep=|\r\n${clean.replaceAll(",", "|")}`,
    "a title with commas above semicolons": `Leads, March, 2026\n\n${clean.replaceAll(",", ";")}`,
    "empty rows and columns": `,,,\n${clean.replace(/^(.+),(.+)$/gm, ",$1,,$2,\n,,,")}`,
    "the header again": clean.replace("José", "name,phone\nJosé"),
    "numbers guarded as text": clean.replace(/\d{10}/g, '="$&"'),
    "a total below": `${clean}Grand Total,2`,
    "no header": clean.replace("name,phone\n", ""),
  }),
)("a file with %s gives the same rows", async ([, content]) => {
  expect(cellsOf(await read(content))).toEqual(people);
});

test("Hindi is read that first comes far into a file", async () => {
  const table = await read(`name,phone\n${"Asha Rao,9876543210\n".repeat(10_000)}नेहा,9000000001`);
  expect(table.rows.at(-1)).toEqual({ number: 10_002, cells: ["नेहा", "9000000001"] });
});

test("rows have their numbers in a spreadsheet, and one that spills over is marked", async () => {
  const { rows } = await read('Leads\n\nname,phone\n"Asha\nRao",1\n\nRao, Ravi,2\n');
  expect(rows).toEqual([
    { number: 4, cells: ["Asha\nRao", "1"] },
    { number: 6, cells: ["Rao", "Ravi"], spills: true },
  ]);
});

test("whatever an export writes is read back as it was", async () => {
  const unit = fc.constantFrom(..."=+-@',;\"\n\t aक1＝");
  const cell = fc.string({ unit }).map((text) => `${text}.`.trim());
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(cell, cell), { minLength: 50, maxLength: 100 }),
      async (rows) => {
        let csv = "";
        for await (const lines of writeCsv(
          { name: ([a]) => a, phone: ([, b]) => b },
          [rows],
          "UTC",
        ))
          csv += lines;
        expect(cellsOf(await read(csv))).toEqual(rows);
      },
    ),
    { numRuns: 10 },
  );
});

const workbook = (sheets) =>
  writeExcelFile(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: "dd/mm/yyyy" })),
  ).toBuffer();

test("a workbook's numbers and dates become text, on the sheet that has the table", async () => {
  const rows = [
    ["Leads"],
    [],
    [null, "Name", "Phone", "Date"],
    [null, "Asha", 919876543210, new Date("2026-03-04")],
  ];
  expect(await read(await workbook({ Cover: [["Read me"]], March: rows }))).toEqual({
    sheet: "March",
    headers: ["Name", "Phone", "Date"],
    rows: [{ number: 4, cells: ["Asha", "919876543210", "2026-03-04"] }],
  });
});

test("where several sheets have tables, one must be named", async () => {
  const file = await workbook({
    March: [["name", "phone"], people[0]],
    April: [["name", "phone"], people[1]],
  });
  expect(await refusalOf(file)).toBe(
    "Name the sheet to import. The workbook has “March”, “April”.",
  );
  expect(cellsOf(await read(file, "april"))).toEqual([people[1]]);
});

test("a workbook that unpacks to far more than it declares is refused", async () => {
  const header = Buffer.alloc(30);
  header.write("PK\x03\x04", "latin1");
  const part = Buffer.concat([
    header,
    deflateRawSync(Buffer.alloc(limits.importUnpackedBytes / 20)),
  ]);
  expect(await refusalOf(Buffer.concat(Array(21).fill(part)))).toMatch(
    "unpacks to more than 200 MB",
  );
});

test.for([
  ["is empty", ""],
  ["no rows below its header", "name,phone\n"],
  ["Row 2 has a quotation mark", 'name,phone\n"Asha,1\nRavi,2\n'],
  ["old Excel file", Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["damaged", Buffer.from("PK\x03\x04 and nothing more of an archive", "latin1")],
  ["larger than 25 MB", Buffer.alloc(limits.importBytes + 1)],
  ["more than 1,00,000 rows", `name,phone\n${"a,1\n".repeat(limits.importRows + 1)}`],
])("a file is refused with “%s”", async ([cause, content]) => {
  expect(await refusalOf(content)).toMatch(cause);
});
