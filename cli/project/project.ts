import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve, sep } from "node:path";
import { requireUsableName, usableName } from "../../arduino/driver/sketch-name.ts";
import { packagePath } from "../../common/package-root.ts";
import { decodeText } from "../../common/text.ts";
import { Refusal, UsageError } from "../../common/user-error.ts";

/** A game and its surroundings. Every path is absolute. */
export interface Project {
  /** The sketch's name, which is also the game's folder on the SD card. */
  name: string;
  entry: string;
  root: string;
  /** The folder that `gbts build` writes by default. */
  sketchFolder: string;
  /** Where firmware and SD card folders go by default. */
  buildFolder: string;
  /** A module that the desktop page loads, to talk to the game's `receive`. */
  desktopHook?: string;
  /** A module whose default export writes generated sources before each compilation. */
  generator?: string;
  /** The folder with the game's icon and title screen. */
  artFolder?: string;
  /** What a bundle calls the game. */
  title?: string;
  /** A bundle's line on what the game is and how to play. */
  about?: string;
}

const SETTINGS = [
  "name",
  "entry",
  "sketch",
  "desktop",
  "generator",
  "art",
  "title",
  "about",
] as const;
type Settings = Partial<Record<(typeof SETTINGS)[number], string>>;

/** The project that a command's ENTRY argument stands for. */
export function resolveProject(entry?: string): Project {
  if (entry === undefined) {
    const project = enclosingProject(process.cwd()) ?? borrowed(ownProject());
    requireFile(project.entry, 'Correct "gamebuino.entry" in package.json.');
    return project;
  }
  const path = resolve(entry);
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  const file = isFolder ? (projectAt(path)?.entry ?? join(path, "main.ts")) : path;
  requireFile(file, "Give the path of the TypeScript file that exports loop().");
  const project = enclosingProject(dirname(file));
  if (project?.entry !== file) return looseProject(file);
  return project.root.split(sep).includes("node_modules") ? borrowed(project) : project;
}

/** The game that comes with this package. */
export function ownProject(): Project {
  return projectAt(packagePath())!;
}

/** A game that is not the user's own: what is built from it goes under the current folder. */
function borrowed(project: Omit<Project, "sketchFolder" | "buildFolder">): Project {
  const buildFolder = resolve("build");
  return { ...project, buildFolder, sketchFolder: join(buildFolder, project.name) };
}

function requireFile(path: string, remedy: string): void {
  if (!existsSync(path)) throw new UsageError(`There is no file ${path}. ${remedy}`);
}

function enclosingProject(folder: string): Project | undefined {
  const parent = dirname(folder);
  return projectAt(folder) ?? (parent === folder ? undefined : enclosingProject(parent));
}

function projectAt(root: string): Project | undefined {
  const settings = readSettings(join(root, "package.json"));
  if (!settings) return undefined;
  const inRoot = (path?: string): string | undefined => path && resolve(root, path);
  const entry = resolve(root, settings.entry ?? "main.ts");
  const name = settings.name ?? nameFromPath(entry);
  requireUsableName(name, `In ${join(root, "package.json")}, set "gamebuino.name" to`);
  return {
    name,
    entry,
    root,
    sketchFolder: inRoot(settings.sketch) ?? join(root, "arduino", name),
    buildFolder: join(root, "build"),
    desktopHook: inRoot(settings.desktop),
    generator: inRoot(settings.generator),
    artFolder: inRoot(settings.art),
    title: settings.title,
    about: settings.about,
  };
}

function readSettings(manifest: string): Settings | undefined {
  if (!existsSync(manifest)) return undefined;
  let settings: Record<string, unknown> | undefined;
  try {
    settings = JSON.parse(decodeText(readFileSync(manifest))).gamebuino;
  } catch (error) {
    throw new Refusal(`${manifest} is not valid JSON (${(error as Error).message}). Correct it.`);
  }
  if (!settings) return undefined;
  if (typeof settings !== "object" || Array.isArray(settings)) {
    throw new Refusal(
      `${manifest}: "gamebuino" must be an object, such as { "entry": "main.ts" }.`,
    );
  }
  for (const [key, value] of Object.entries(settings)) {
    // `poolSetting` reads and checks this one.
    if (key === "pool") continue;
    if (!SETTINGS.some((known) => known === key) || typeof value !== "string") {
      const known = SETTINGS.join(", ");
      throw new Refusal(
        `${manifest}: "gamebuino.${key}" is wrong. Use strings for: ${known}. Use a number for pool.`,
      );
    }
  }
  return settings;
}

function looseProject(entry: string): Project {
  return borrowed({ name: nameFromPath(entry), entry, root: dirname(entry) });
}

function nameFromPath(entry: string): string {
  const stem = basename(entry, extname(entry));
  if (!["main", "index"].includes(stem)) return usableName(stem);
  // The name is also the folder on the SD card, which two games must not share.
  const folder = dirname(entry);
  return usableName(basename(basename(folder) === "src" ? dirname(folder) : folder));
}
