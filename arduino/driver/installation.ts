import { Refusal } from "../../common/user-error.ts";
import { commandLine, indented, list, runWithProgress } from "./arduino-cli.ts";
import { INDEX_URL, OTHER_INDEX_URL, REQUIREMENTS, type Requirement } from "./board.ts";

export interface RequirementState extends Requirement {
  /** The version that is there now. */
  installed?: string;
}

interface CoreList {
  platforms: { id: string; installed_version: string }[];
}

interface LibraryList {
  installed_libraries: { library: { name: string; version: string } }[];
}

export async function requirementStates(): Promise<RequirementState[]> {
  // One after the other: on a first run each would download the same indexes.
  const { platforms } = await list<CoreList>("core", "list");
  const { installed_libraries: libraries } = await list<LibraryList>("lib", "list");
  const versions = new Map<unknown, string | undefined>();
  for (const core of platforms ?? []) versions.set(core.id, core.installed_version || undefined);
  for (const { library } of libraries ?? []) {
    versions.set(library?.name, library?.version || "of no version");
  }
  return REQUIREMENTS.map((needed) => ({ ...needed, installed: versions.get(needed.id) }));
}

/** Installs each at its pinned version, in place of any other. */
export async function install(wanted: Requirement[], indexUrl?: string): Promise<void> {
  const cores = wanted.filter(({ kind }) => kind === "core");
  const libraries = wanted.filter(({ kind }) => kind === "lib");
  const pinned = ({ id, version }: Requirement): string => `${id}@${version}`;
  if (cores.length > 0) {
    const url = await updateCoreIndex(indexUrl ? [indexUrl] : [INDEX_URL, OTHER_INDEX_URL]);
    // Without the last flag, arduino-cli skips Windows' USB driver when it has no terminal.
    const flags = ["--additional-urls", url, "--run-post-install"];
    for (const core of cores) await step(["core", "install", pinned(core), ...flags]);
  }
  if (libraries.length > 0) await step(["lib", "update-index"]);
  for (const library of libraries) await step(["lib", "install", pinned(library)]);
}

/** Gives the first of the addresses that answers. */
async function updateCoreIndex([url, ...others]: string[]): Promise<string> {
  try {
    await step(["core", "update-index", "--additional-urls", url]);
    return url;
  } catch (error) {
    if (others.length === 0 || !(error instanceof Refusal)) throw error;
    console.error("That index could not be downloaded. Trying its other address.");
    return updateCoreIndex(others);
  }
}

async function step(args: string[]): Promise<void> {
  console.error(`> ${commandLine(args)}`);
  const { ok, complaint } = await runWithProgress(args);
  if (ok) return;
  const otherIndex = args[0] === "core" ? " If the board's index has moved, pass --index-url." : "";
  throw new Refusal(
    `arduino-cli failed:\n${indented(complaint)}\n` +
      `Check the network and the free disk space, then run "gbts setup" again: it carries on ` +
      `where it stopped.${otherIndex}`,
  );
}
