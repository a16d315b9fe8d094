import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { Refusal } from "../../../common/user-error.ts";
import { writeAtomically } from "../../../common/write-atomically.ts";
import { oneLine, PatternError } from "../pattern-error.ts";
import { readLimited } from "../read-limited.ts";
import type { Entry } from "./entry.ts";

const FOLDER = "game/patterns";
const TABLE = "game/library/patterns.generated.ts";
const NOT_PATTERNS = [
  /^(readme|license)(\.|$)/i,
  // What editors and operating systems leave behind.
  /^\.|~$|^#.*#$|\.(bak|orig)$/i,
  /^(thumbs\.db|desktop\.ini|__macosx)$|Zone\.Identifier$/i,
];

interface Source {
  /** From the project's root, with forward slashes. */
  path: string;
  bytes: Uint8Array;
}

/** Brings the console's pattern table up to date with the pattern files, and lists what it read. */
export default async function generate(root: string): Promise<string[]> {
  const [folder, table] = [join(root, FOLDER), join(root, TABLE)];
  const old = existsSync(table) ? readFileSync(table, "utf8").replaceAll("\r\n", "\n") : "";
  if (old && !existsSync(folder)) return [];
  const files = patternFiles(folder);
  const sources = files.map((file) => ({
    path: relative(root, file).replaceAll("\\", "/"),
    bytes: readLimited(file),
  }));
  // The fingerprint spares each compilation the readers, the simulations and the formatter.
  if (old !== signed(old.slice(old.indexOf("\n\n") + 2), sources)) {
    const { tableSource } = await import("./table.ts");
    store(table, signed(await tableSource(await readEntries(sources)), sources));
  }
  return [folder, ...files];
}

function patternFiles(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !NOT_PATTERNS.some((shape) => shape.test(name)))
    .sort()
    .map((name) => join(folder, name))
    .flatMap((path) => (statSync(path).isDirectory() ? patternFiles(path) : [path]));
}

function signed(body: string, sources: Source[]): string {
  const hash = createHash("sha256").update(body);
  for (const { path, bytes } of sources) {
    // Git may change line ends between checkouts.
    const text = Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n");
    hash.update(`\0${path.normalize()}\0`).update(text);
  }
  const fingerprint = hash.digest("hex").slice(0, 16);
  return `// Generated from ${FOLDER}/ at each build: edit the files there. Fingerprint ${fingerprint}.\n\n${body}`;
}

async function readEntries(sources: Source[]): Promise<Entry[]> {
  if (sources.length === 0)
    throw new Refusal(`${FOLDER} is empty. Put at least one pattern file in it.`);
  const { readEntry } = await import("./entry.ts");
  return sources.map(({ path, bytes }) => {
    const label = oneLine(path);
    try {
      return readEntry(basename(path), bytes, (message) =>
        console.error(`${label}: warning: ${message}`),
      );
    } catch (error) {
      if (!(error instanceof PatternError)) throw error;
      throw new Refusal(
        `${label}: ${error.message}\nCorrect the file, or take it out of ${FOLDER}.`,
      );
    }
  });
}

function store(table: string, source: string): void {
  try {
    writeAtomically(table, source);
  } catch (error) {
    const isReadOnly = ["EACCES", "EPERM", "EROFS"].includes(
      (error as NodeJS.ErrnoException).code ?? "",
    );
    if (!isReadOnly || !existsSync(table)) throw error;
    console.error(`warning: ${table} is read-only, so the library lacks the changes in ${FOLDER}.`);
  }
}
