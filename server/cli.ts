import { Argument, Command, Option } from "commander";
import { AppError } from "~/lib/errors";

/** Commands load on demand, so that `--help` and small ones start at once. */
export async function runCommandLine(argv: string[]): Promise<void> {
  const program = new Command("pathshala")
    .description(
      "Runs and looks after a Pathshala site. Settings come from the environment or .env.",
    )
    .showHelpAfterError();

  program
    .command("start")
    .description("serve the site, preparing the data folder first if it is new")
    .action(async () => (await import("./commands/start")).start());

  program
    .command("owner")
    .description("create an owner, or recover one; the password is asked for or read from stdin")
    .argument("<email>", "the email that the owner logs in with")
    .action(async (email: string) => (await import("./commands/owner")).owner(email));

  program
    .command("seed")
    .description("fill an unused data folder with made-up records, for trying things out")
    .addOption(new Option("--size <size>").choices(["small", "large"]).default("small"))
    .action(async (options) => (await import("./commands/seed")).seed(options));

  program
    .command("demo")
    .description("serve made-up records from ./demo-data, and print a login for each role")
    .action(async () => (await import("./commands/demo")).demo());

  program
    .command("import")
    .description(
      "add the new rows of a CSV or xlsx file; a bad row stops it before anything is written",
    )
    .addArgument(new Argument("<kind>").choices(["leads", "students", "courses"]))
    .argument("<file>", "a CSV or xlsx file")
    .option("--dry-run", "say what would be added, what is known and what is bad")
    .option("--skip-bad-rows", "import the other rows")
    .option("--map <header=field...>", "read a column as this field, or with no field leave it out")
    .option("--sheet <name>", "the sheet to read, where a workbook has several")
    .action(async (kind, file, options) =>
      (await import("./commands/import")).importFile(kind, file, options),
    );

  program
    .command("export")
    .description("write a table as CSV to standard output")
    .argument("[kind]", "such as leads, students or courses; without it, the kinds are listed")
    .action(async (kind?: string) => (await import("./commands/export")).exportCsv(kind));

  try {
    await program.parseAsync(argv);
  } catch (error) {
    console.error(describe(error));
    process.exitCode = 1;
  }
}

function describe(error: unknown): string {
  if (error instanceof AppError && error.code === "invalid") {
    return Object.values(error.fields).flat().join("\n");
  }
  if (error instanceof AggregateError) return describe(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? `${error.message}: ${describe(error.cause)}` : error.message;
}
