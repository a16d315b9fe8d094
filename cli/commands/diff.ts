import { join } from "node:path";
import type { Command } from "commander";
import { INCLUDE_SUPPORT, SUPPORT_HEADER } from "../../common/sketch.ts";
import { Refusal, UsageError } from "../../common/user-error.ts";
import { resolveProject } from "../project/project.ts";

export function register(program: Command): void {
  program
    .command("diff")
    .description("show how the sketch changes, and the change in RAM, flash and cycles")
    .argument("[entry]", "the game's entry file")
    .option("--against <revision|file>", "a git revision, a sketch or a game's entry file")
    .addHelpText("after", "\nExits as diff does: 0 for no change, 1 for a change, 2 for trouble.")
    .action(async (entry: string | undefined, { against }: { against?: string }) => {
      process.exitCode = await showDiff(entry, against).catch((error) => {
        throw error instanceof Refusal ? new UsageError(error.message) : error;
      });
    });
}

async function showDiff(entry?: string, against?: string): Promise<0 | 1> {
  const project = resolveProject(entry);
  const { sketchPath } = await import("../../arduino/driver/sketch-folder.ts");
  const { compileWithoutWriting } = await import("../project/compile-project.ts");
  const { readBaseline, versionOf } = await import("../diff/baseline.ts");
  const { costChanges } = await import("../diff/costs.ts");
  const { unifiedDiff } = await import("../diff/unified-diff.ts");
  const { shownPath } = await import("../../common/shown-path.ts");

  const before = await readBaseline(project, against);
  const game = await compileWithoutWriting(project);
  const { ino, header, definitions } = game.sketch;
  const asNow = (path: string): string => `${shownPath(path)}\t(as it compiles now)`;
  const after = {
    ...versionOf(asNow(sketchPath(project.sketchFolder)), game),
    headerLabel: asNow(join(project.sketchFolder, SUPPORT_HEADER)),
  };
  // A copy of the .ino alone is compared alone.
  if (against !== undefined && before.sketch.ino.includes(INCLUDE_SUPPORT))
    before.sketch.header ??= header;
  const files = [
    {
      old: { label: before.label, text: before.sketch.ino },
      now: { label: after.label, text: ino },
      definitions,
    },
    {
      old: { label: before.headerLabel, text: before.sketch.header ?? "" },
      now: { label: after.headerLabel, text: header },
      definitions: [],
    },
  ].filter(({ old, now }) => old.text !== now.text);
  if (files.length === 0) {
    console.error(`No change from ${before.label}.`);
    return 0;
  }
  // Set now, in case a reader such as `head` ends the process by closing the pipe.
  process.exitCode = 1;
  for (const { old, now, definitions } of files)
    console.log(unifiedDiff(old, now, definitions, wantsColour()));
  console.log(["", ...(await costChanges(before, after))].join("\n"));
  return 1;
}

function wantsColour(): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return !["0", "false"].includes(FORCE_COLOR);
  return process.stdout.isTTY && !NO_COLOR && TERM !== "dumb";
}
