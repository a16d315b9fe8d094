// Turns a stretch of firmware into a JavaScript function, once, so that the engine compiles it as
// it would any other. The block keeps registers in variables, and its own loops never leave it.
import { FLASH_END } from "../../../common/console.ts";
import type { Core } from "./core.ts";
import { decode, type Instruction } from "./instructions.ts";
import { fetch } from "./phrases.ts";
import { C, N, PC, V, Z } from "./registers.ts";

/** Runs some instructions, and leaves PC at the next. */
export type Block = () => void;

const LONGEST = 120;
const FLAGS: Record<string, number> = { n: N, z: Z, c: C, v: V };
/** A loop with a store or a sum is at work. Any other may be idle, so it is left at each turn. */
const WORK = /wrote = |\b(r\d) = n;/;

type Placed = Instruction & { pc: number; end: number };

export interface Limits {
  /** Whether a block must end before that address. */
  isBoundary(address: number): boolean;
  /** Whether to add each instruction's cycles to `cyclesAt`. */
  attributes: boolean;
}

export function translate(core: Core, start: number, limits: Limits): Block {
  const body = writeBody(gather(core, start, limits), limits);
  const names = (pattern: RegExp): string[] => [...new Set(body.match(pattern))];
  const cell = (name: string): string => `r[${FLAGS[name] ?? name.slice(1)}]`;
  const loads = names(/\b(r\d+|[nzcv])\b/g).map((name) => `let ${name} = ${cell(name)};`);
  const stores = names(/\b(r\d+|[nzcv])(?= = )/g).map((name) => `${cell(name)} = ${name};`);
  const leave = `${stores.join(" ")} clock.spent = t; if (wrote) idle.forget();`;
  // The parentheses tell the engine to compile the function at once, and not to parse it twice.
  const source = `
    const { registers: r, bus, clock, idleLoop: idle, cyclesAt, busAt } = core;
    const { ram: ram8, ram16, ram32, flash32 } = bus;
    return (function block${start.toString(16)}() {
      const lines = bus.cachedLines;
      let t = clock.spent, tallied = t, at = 0, a = 0, b = 0, to = 0, turn = 0, wrote = false;
      ${loads.join(" ")}
      block: for (;;) switch (at) { ${body.replace(LEAVE, leave)} }
      ${leave}
      r[${PC}] = to;
      if (turn) idle.noteTurn(turn);
    });`;
  return (new Function("core", source) as (core: Core) => Block)(core);
}

/** Marks where the last instruction's exit needs the register file to be up to date. */
const LEAVE = "LEAVE;";

/** The instructions up to the first call or return, following forward branches on the way. */
function gather({ bus }: Core, start: number, { isBoundary }: Limits): Placed[] {
  const halfword = (address: number): number => {
    const [low = 0, high = 0] = bus.peek(address);
    return (high << 8) | low;
  };
  const placed: Placed[] = [];
  const targets: number[] = [];
  for (let pc = start; pc === start || (pc < FLASH_END && !isBoundary(pc));) {
    const instruction = decode(halfword(pc), halfword(pc + 2), pc);
    const { branch, exit, isWide } = instruction;
    const end = pc + (isWide ? 4 : 2);
    placed.push({ ...instruction, pc, end });
    if (exit || placed.length === LONGEST) break;
    if (branch) targets.push(branch.target);
    // What follows a jump may be data, unless a branch leads to it.
    const goesOn = !branch || branch.condition;
    pc = goesOn ? end : Math.min(...targets.filter((target) => target >= end));
  }
  return placed;
}

function writeBody(placed: Placed[], { isBoundary, attributes }: Limits): string {
  const targets = new Set(placed.map(({ branch }) => branch?.target));
  const labels = placed.map(({ pc }) => pc).filter((pc, index) => index === 0 || targets.has(pc));

  function jump(from: number, target: number): string {
    const leave = `to = ${target}; break block;`;
    const stay = `at = ${labels.indexOf(target)}; continue;`;
    const isInside = labels.includes(target) && !isBoundary(target);
    if (target > from) return isInside ? stay : leave;
    const works = placed.some(({ pc, code }) => pc >= target && pc < from && WORK.test(code));
    return isInside && works
      ? `if (t < clock.limit) { ${stay} } ${leave}`
      : `turn = ${from}; ${leave}`;
  }

  let fetchedLine = -1;
  const lines = placed.map(({ pc, end, code, cycles, branch, exit }) => {
    const parts = labels.includes(pc) ? [`case ${labels.indexOf(pc)}:`] : [];
    if (parts.length > 0) fetchedLine = -1;
    for (const address of pc < FLASH_END ? [pc, end - 2] : []) {
      if (address >> 3 !== fetchedLine) parts.push(fetch(address));
      fetchedLine = address >> 3;
    }
    // A read of flash may have taken the place of the instructions' own line.
    if (/\.read|flash32/.test(code)) fetchedLine = -1;
    const tally =
      attributes && pc < FLASH_END
        ? `if (core.isCounting) cyclesAt[${pc >> 1}] += t - tallied; tallied = t;`
        : "";
    parts.push(`t += ${cycles};`, code);
    if (branch)
      parts.push(`if (${branch.condition ?? true}) { t++; ${tally} ${jump(pc, branch.target)} }`);
    parts.push(tally);
    if (exit) parts.push(`${LEAVE} r[${PC}] = ${exit}; return;`);
    return parts.join(" ");
  });
  return `${lines.join("\n")}\nto = ${placed.at(-1)!.end}; break block;`;
}
