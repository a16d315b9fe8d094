import { existsSync } from "node:fs";
import { Option, type Command } from "commander";
import { Refusal, UsageError } from "../../../common/user-error.ts";
import { MAX_FILE_BYTES } from "../formats/limits.ts";
import { isAddress } from "../formats/not-patterns.ts";
import { readPattern, type Overrides, type Reading } from "../formats/read.ts";
import { oneLine, PatternError } from "../pattern-error.ts";
import { readLimited } from "../read-limited.ts";
import { parseRule, type Laws } from "../rule-text.ts";
import { EDGES, WORLDS, type Edges } from "../world.ts";
import { warn } from "./output.ts";

export interface PatternOptions {
  rule?: Laws;
  edges?: Edges;
  world?: string;
  turn?: boolean;
}

/** Adds the `file` argument, and the options that override what the file says. */
export function takingPattern(command: Command): Command {
  return command
    .argument("[file]", "a pattern file, an apgcode, a Catagolue address, or - for standard input")
    .option("--rule <rule>", "such as B36/S23 or HighLife (default: the file's)", givenRule)
    .addOption(new Option("--edges <edges>", "default: the file's, else torus").choices(EDGES))
    .addOption(
      new Option(
        "--world <size>",
        "default: the rule's suffix, else the smallest that fits",
      ).choices(WORLDS.map(({ name }) => name)),
    )
    .option("--turn", "turn the pattern by 90 degrees, clockwise");
}

function givenRule(text: string): Laws {
  try {
    return parseRule(text, warn);
  } catch (error) {
    throw error instanceof PatternError ? new UsageError(`--rule: ${error.message}`) : error;
  }
}

export function wholeNumber(flag: string, least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new UsageError(
      `${flag} cannot be "${oneLine(text)}". Give a whole number from ${least} to ${most}.`,
    );
  };
}

function overridesOf({ rule: laws, edges, world, turn }: PatternOptions): Overrides {
  return {
    rule: laws?.rule,
    edges: edges ?? laws?.edges,
    world: WORLDS.find(({ name }) => name === world) ?? laws?.world,
    turn,
  };
}

/** Reads the `file` argument, and prints the warnings. */
export async function loadPattern(
  file: string | undefined,
  options: PatternOptions,
): Promise<Reading> {
  const isPiped = file === undefined || file === "-";
  const input = isPiped ? await readStandardInput(file === "-") : readFileOrCode(file);
  const label = isPiped ? "standard input" : oneLine(file);
  try {
    const reading = readPattern(input, overridesOf(options));
    for (const message of reading.warnings) warn(`${label}: ${message}`);
    return reading;
  } catch (error) {
    throw error instanceof PatternError ? new Refusal(`${label}: ${error.message}`) : error;
  }
}

/** An address is only read as text. Nothing is fetched. */
function readFileOrCode(file: string): Uint8Array | string {
  const isText = /^x[spq]\d+_[0-9a-z]+(\/[\w-]+)?$/.test(file) || isAddress(file);
  return isText && !existsSync(file) ? file : readLimited(file);
}

async function readStandardInput(isAskedFor: boolean): Promise<Uint8Array> {
  const noFile = new UsageError("No pattern was given. Name a file, or pipe a pattern in.");
  if (process.stdin.isTTY && !isAskedFor) throw noFile;
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MAX_FILE_BYTES) break;
  }
  if (length === 0 && !isAskedFor) throw noFile;
  return Buffer.concat(chunks);
}
