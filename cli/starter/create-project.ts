import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { requireUsableName, safeName } from "../../arduino/driver/sketch-name.ts";
import { packagePath } from "../../common/package-root.ts";
import { Refusal } from "../../common/user-error.ts";
import { writeAtomically } from "../../common/write-atomically.ts";
import { shownPath } from "../../common/shown-path.ts";
import { packSelf } from "./pack-self.ts";

const TEMPLATE = packagePath("cli", "starter", "template");

/** Writes a project into a new or empty folder, whose name becomes the game's. */
export async function createProject(folder: string): Promise<void> {
  requireUsableName(basename(folder), "Choose");
  requireEmpty(folder);
  const name = safeName(basename(folder));
  if (name !== basename(folder)) {
    console.error(
      `The game is named ${name}, since the META library writes outside its own memory for a name ` +
        "of 5, 9, 13... characters. package.json has the name.",
    );
  }
  console.error("Packing gamebuino-ts, so that the project has its own copy...");
  const tarball = await packSelf();
  const vendored = `vendor/${tarball.name}`;
  writeAtomically(join(folder, vendored), tarball.bytes);
  writeAtomically(join(folder, "package.json"), manifest(name, vendored));
  for (const file of readdirSync(TEMPLATE)) {
    const text = readFileSync(join(TEMPLATE, file), "utf8").replaceAll("{{name}}", name);
    // npm leaves .gitignore and .npmrc out of a package, so the template spells them with "_".
    writeAtomically(join(folder, file.replace(/^_/, ".")), text);
  }
}

function requireEmpty(folder: string): void {
  if (!existsSync(folder)) return;
  const isFolder = statSync(folder).isDirectory();
  if (isFolder && readdirSync(folder).length === 0) return;
  const cause = isFolder ? "is not empty" : "is a file";
  throw new Refusal(`${shownPath(folder)} ${cause}. Choose another name, or an empty folder.`);
}

function manifest(name: string, tarball: string): string {
  const ours = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const theirs = {
    // npm allows no capitals and no leading "_".
    name: name.toLowerCase().replace(/^_/, "game_"),
    private: true,
    type: "module",
    scripts: {
      start: "gbts play",
      test: "vitest run",
      build: "gbts build",
      flash: "gbts flash",
      package: "gbts package",
    },
    gamebuino: { name, entry: "main.ts" },
    devDependencies: {
      "gamebuino-ts": `file:${tarball}`,
      typescript: ours.devDependencies.typescript,
      vitest: ours.devDependencies.vitest,
    },
  };
  return `${JSON.stringify(theirs, null, 2)}\n`;
}
