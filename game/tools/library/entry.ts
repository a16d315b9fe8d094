import { GLYPHS } from "../../../emulator/facade/drawing/font.ts";
import { readPattern } from "../formats/read.ts";
import type { Pattern } from "../pattern.ts";
import { PatternError, quoted, type Warn } from "../pattern-error.ts";
import { KINDS, observe, strideOf, type Behaviour } from "../study/behaviour.ts";
import { Plane } from "../study/plane.ts";
import type { World } from "../world.ts";
import { behaviourInWorld, findStarts, type Start } from "./placement.ts";

/** A pattern with all that the console says about it. */
export interface Entry extends Behaviour {
  pattern: Pattern;
  name: string;
  frenchName: string;
  discoverer: string;
  year?: number;
  starts: Map<World, Start>;
}

const LONGEST_NAME = 19;
const LARGEST_FIGURE = 0xffff;
const YEAR = /\b(?:19[6-9]|20\d)\d\b/;
/** From the last comma, semicolon or bracket before a year, or else from the year. */
const DATE = /\s*(?:[,;(][^,;(]*)?\b\d{4}\b.*/;

export function readEntry(fileName: string, bytes: Uint8Array, warn: Warn): Entry {
  const { pattern, warnings } = readPattern(bytes, { turn: "if-needed" });
  warnings.forEach(warn);
  if (pattern.cells.length === 0)
    throw new PatternError("empty", "The pattern is empty: it has no live cell.");
  const behaviour = behaviourOf(pattern, warn);
  const stem = fileName.replace(/(\.[a-z]+)?(\.gz)?$/i, "").replace(/[-_]/g, " ");
  // LifeWiki's files often give their own file name as the name.
  const title = pattern.name?.replace(/\.(rle|cells|lif|mc)$/, "");
  const name = forConsole(title, warn) || forConsole(stem, warn) || "?";
  const frenchName = forConsole(stated(pattern, "French"), warn);
  return {
    ...behaviour,
    starts: findStarts(pattern, behaviour, warn),
    pattern,
    name,
    frenchName: frenchName === name ? "" : frenchName,
    ...discovery(pattern, warn),
  };
}

/** From an author such as "Bill Gosper, 1970", or else a remark such as "found in 1970". */
function discovery(
  { author = "", comments = [] }: Pattern,
  warn: Warn,
): Pick<Entry, "discoverer" | "year"> {
  const remarks = comments.map((comment) => /\b(?:found|discovered)\b[^.]*/i.exec(comment)?.[0]);
  const year = YEAR.exec([author, ...remarks].join())?.[0];
  const people = YEAR.test(author) ? author.replace(DATE, "") : author;
  return { discoverer: forConsole(people, warn), year: year ? Number(year) : undefined };
}

/** The value of a comment such as `Kind: gun`. */
function stated({ comments = [] }: Pattern, label: string): string | undefined {
  const start = `${label.toLowerCase()}:`;
  return comments
    .find((comment) => comment.toLowerCase().startsWith(start))
    ?.slice(start.length)
    .trim();
}

/** Any file may have a remark that starts like ours, so one that makes no sense is passed over. */
function behaviourOf(pattern: Pattern, warn: Warn): Behaviour {
  const figure = (label: string): number | undefined => {
    const value = Number(stated(pattern, label));
    return Number.isInteger(value) && value > 0 && value <= LARGEST_FIGURE ? value : undefined;
  };
  const kindText = stated(pattern, "Kind");
  const kind = KINDS.find((known) => known === kindText?.toLowerCase());
  if (kindText && !kind)
    warn(`The kind ${quoted(kindText)} was passed over. The kinds are: ${KINDS.join(", ")}.`);
  const [period, lifespan] = [figure("Period"), figure("Lifespan")];
  if (kind === "puffer" && period)
    return {
      kind,
      period,
      displacement: strideOf(Plane.of(pattern).after(period), period).displacement,
    };
  if (kind === "other" || (kind && kind !== "spaceship" && (period || lifespan)))
    return { kind, period, lifespan };
  const onOpenPlane = observe(pattern);
  const observed = onOpenPlane.period ? onOpenPlane : (behaviourInWorld(pattern) ?? onOpenPlane);
  return {
    ...observed,
    kind: kind ?? observed.kind,
    period: observed.period ?? period,
    lifespan: observed.lifespan ?? lifespan,
  };
}

/** Fits a name to the console's font and screen. */
function forConsole(name: string | undefined, warn: Warn): string {
  if (!name) return "";
  const plain = name.normalize("NFC");
  const whole = plain
    .replace(/./gu, (letter) => (GLYPHS.has(letter) ? letter : nearestAscii(letter)))
    .trim();
  if (!/[^?\s]/.test(whole)) return "";
  const shown =
    whole.length > LONGEST_NAME ? `${whole.slice(0, LONGEST_NAME - 1).trimEnd()}…` : whole;
  if (shown !== plain) warn(`The console shows the name ${quoted(name)} as ${quoted(shown)}.`);
  return shown;
}

function nearestAscii(letter: string): string {
  return letter
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^ -~]/gu, "?");
}
