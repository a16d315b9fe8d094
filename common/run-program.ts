import { CommanderError, type Command } from "commander";
import { UserError } from "./user-error.ts";
import { Fault, formatFault } from "./fault.ts";

const FILE_REMEDIES: Record<string, string> = {
  ENOENT: "it does not exist. Check the path.",
  EACCES: "permission is denied. Change its permissions, or choose another path.",
  EPERM: "permission is denied. Change its permissions, or choose another path.",
  EROFS: "the disk is read-only. Choose another path.",
  EISDIR: "it is a folder. Name a file.",
  ENOTDIR: "a part of the path is a file, not a folder. Choose another path.",
  EEXIST: "a file is in the way. Choose another path.",
  ENOSPC: "the disk is full. Free some space.",
  ENAMETOOLONG: "the name is too long. Choose a shorter one.",
};

/** Runs a command line, and turns each expected failure into a message and an exit code. */
export async function runProgram(program: Command): Promise<void> {
  // A reader such as `head` may close the pipe early; that is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });
  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = report(error, program.name());
  }
}

function report(error: unknown, programName: string): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof Fault) {
    console.error(formatFault(error));
    return 1;
  }
  if (error instanceof UserError) {
    console.error(`${programName}: ${error.message}`);
    return error.exitCode;
  }
  const { code, path } = error as NodeJS.ErrnoException;
  if (!code || !FILE_REMEDIES[code]) throw error;
  console.error(`${programName}: Cannot use ${path ?? "that file"}: ${FILE_REMEDIES[code]}`);
  return 2;
}
