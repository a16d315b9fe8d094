import { existsSync } from "node:fs";
import { Argument, Option } from "commander";
import { Refusal, UsageError } from "../../../common/user-error.ts";
import { MAX_FILE_BYTES } from "../formats/limits.ts";
import { readPattern, type Reading } from "../formats/read.ts";
import { EDGES, type Edges, type Pattern } from "../pattern.ts";
import { oneLine, PatternError } from "../pattern-error.ts";
import { readLimited } from "../read-limited.ts";
import { parseRule, type World } from "../rule-text.ts";
import { warn } from "./output.ts";

export interface WorldOptions {
  rule?: World;
  edges?: Edges;
}

export const fileArgument = (): Argument =>
  new Argument("[file]", "a pattern file, an apgcode, or - for standard input");

export const ruleOption = (): Option =>
  new Option("--rule <rule>", "such as B36/S23 or HighLife (default: the file's)").argParser(
    givenRule,
  );

export const edgesOption = (): Option =>
  new Option("--edges <edges>", "default: the file's, else torus").choices(EDGES);

function givenRule(text: string): World {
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

export function overridden(pattern: Pattern, { rule, edges }: WorldOptions): Pattern {
  return {
    ...pattern,
    rule: rule?.rule ?? pattern.rule,
    edges: edges ?? rule?.edges ?? pattern.edges,
  };
}

/** Reads the `file` argument, and prints the warnings. */
export async function loadPattern(file?: string): Promise<Reading> {
  const isPiped = file === undefined || file === "-";
  const input = isPiped ? await readStandardInput(file === "-") : readFileOrCode(file);
  const label = isPiped ? "standard input" : oneLine(file);
  try {
    const reading = readPattern(input);
    for (const message of reading.warnings) warn(`${label}: ${message}`);
    return reading;
  } catch (error) {
    throw error instanceof PatternError ? new Refusal(`${label}: ${error.message}`) : error;
  }
}

function readFileOrCode(file: string): Uint8Array | string {
  return /^x[spq]\d+_[0-9a-z]+(\/\w+)?$/.test(file) && !existsSync(file) ? file : readLimited(file);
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
