import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { packagePath } from "../codegen/package-root.ts";
import { Refusal, UsageError } from "../codegen/user-error.ts";

/** A game and its surroundings. Every path is absolute. */
export interface Project {
  /** The sketch's name, which is also the game's folder on the SD card. */
  name: string;
  entry: string;
  root: string;
  /** The folder that `gbts build` writes by default. */
  sketchFolder: string;
  /** A module that the desktop page loads, to talk to the game's `receive`. */
  desktopHook?: string;
  /** A module whose default export writes generated sources before each compilation. */
  generator?: string;
  /** The folder with the game's icon and title screen. */
  artFolder?: string;
}

const SETTINGS = ["name", "entry", "sketch", "desktop", "generator", "art"] as const;
type Settings = Partial<Record<(typeof SETTINGS)[number], string>>;

/** The project that a command's ENTRY argument stands for. */
export function resolveProject(entry?: string): Project {
  if (entry === undefined) {
    const project = enclosingProject(process.cwd()) ?? enclosingProject(packagePath())!;
    requireFile(project.entry, 'Correct "gamebuino.entry" in package.json.');
    return project;
  }
  const path = resolve(entry);
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  const file = isFolder ? (projectAt(path)?.entry ?? join(path, "main.ts")) : path;
  requireFile(file, "Give the path of the TypeScript file that exports loop().");
  const project = enclosingProject(dirname(file));
  return project?.entry === file ? project : looseProject(file);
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
  return {
    name,
    entry,
    root,
    sketchFolder: inRoot(settings.sketch) ?? join(root, "arduino", name),
    desktopHook: inRoot(settings.desktop),
    generator: inRoot(settings.generator),
    artFolder: inRoot(settings.art),
  };
}

function readSettings(manifest: string): Settings | undefined {
  if (!existsSync(manifest)) return undefined;
  let settings: Record<string, unknown> | undefined;
  try {
    settings = JSON.parse(readFileSync(manifest, "utf8").replace(/^\uFEFF/, "")).gamebuino;
  } catch (error) {
    throw new Refusal(`${manifest} is not valid JSON (${(error as Error).message}). Correct it.`);
  }
  if (!settings) return undefined;
  for (const [key, value] of Object.entries(settings)) {
    if (!SETTINGS.some((known) => known === key) || typeof value !== "string") {
      const known = SETTINGS.join(", ");
      throw new Refusal(`${manifest}: "gamebuino.${key}" is wrong. Use strings for: ${known}.`);
    }
  }
  return settings;
}

function looseProject(entry: string): Project {
  const name = nameFromPath(entry);
  return { name, entry, root: dirname(entry), sketchFolder: resolve("build", name) };
}

/** The library wants 4 to 36 plain characters. */
function nameFromPath(entry: string): string {
  const stem = basename(entry, extname(entry));
  const telling = ["main", "index"].includes(stem) ? basename(dirname(entry)) : stem;
  const words =
    telling
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/[A-Za-z0-9]+/g) ?? [];
  const name = words.map((word) => word[0].toUpperCase() + word.slice(1)).join("");
  return name.length < 4 ? `${name}Game` : name.slice(0, 36);
}
