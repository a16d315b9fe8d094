// The ARMv6-M instruction set, as JavaScript in the terms of phrases.ts.
import { FLASH_END } from "../../../common/console.ts";
import { add, CONDITIONS, extendSign, fetch, load, shift, store } from "./phrases.ts";
import { subtract, withFlags, type Bytes } from "./phrases.ts";
import { LR, PC, SP } from "./registers.ts";

export interface Instruction {
  code: string;
  /** Without wait states, and without the cycle that a taken `branch` adds. */
  cycles: number;
  /** Two halfwords long. */
  isWide?: boolean;
  /** To a fixed address; always, unless there is a condition. */
  branch?: { target: number; condition?: string };
  /** Where the core goes on, after an instruction that must be its block's last. */
  exit?: string;
}

const r = (number: number): string => `r${number}`;
const simple = (code: string): Instruction => ({ code, cycles: 1 });
const undefinedAt = (pc: number): Instruction => ({
  code: "",
  cycles: 1,
  exit: `core.refuseInstruction(${pc})`,
});
const registersIn = (list: number): string[] =>
  [0, 1, 2, 3, 4, 5, 6, 7].filter((number) => (list >> number) & 1).map(r);
const signed = (value: number, bits: number): number => (value << (32 - bits)) >> (32 - bits);
const moveStack = (value: string): string => `r13 = ${value}; core.noteStack(r13);`;

/** `next` is the halfword that follows, which only a wide instruction uses. */
// prettier-ignore
export function decode(op: number, next: number, pc: number): Instruction {
  const [low, middle, high] = [r(op & 7), r((op >> 3) & 7), r((op >> 8) & 7)];
  const [five, byte] = [(op >> 6) & 31, op & 0xff];
  const pooled = ((pc + 4) & ~3) + 4 * byte;
  const offset = (bytes: Bytes): Instruction =>
    transfer(pc, (op & 0x800) !== 0, low, `${middle} + ${five * bytes}`, bytes);
  switch (op >> 11) {
    case 0b00000: return simple(shift("left", low, middle, five));
    case 0b00001: return simple(shift("right", low, middle, five || 32));
    case 0b00010: return simple(shift("signed", low, middle, five || 32));
    case 0b00011: return simple((op & 0x200 ? subtract : add)(low, middle, op & 0x400 ? five & 7 : r(five & 7)));
    case 0b00100: return simple(withFlags(high, byte)); // MOVS
    case 0b00101: return simple(subtract("a", high, byte)); // CMP
    case 0b00110: return simple(add(high, high, byte));
    case 0b00111: return simple(subtract(high, high, byte));
    case 0b01000: return op & 0x400 ? anyRegisters(op, pc) : simple(operate(five & 15, low, middle));
    case 0b01001: // LDR from the literal pool
      if (pooled >= FLASH_END) return transfer(pc, true, high, String(pooled), 4);
      return { code: `${fetch(pooled)} ${high} = flash32[${pooled >> 2}];`, cycles: 2 };
    case 0b01010: case 0b01011: return indexed(pc, (op >> 9) & 7, low, `${middle} + ${r(five & 7)}`);
    case 0b01100: case 0b01101: return offset(4);
    case 0b01110: case 0b01111: return offset(1);
    case 0b10000: case 0b10001: return offset(2);
    case 0b10010: return { code: `${store(pc, high, `r13 + ${4 * byte}`)} idle.noteStackWrite(a);`, cycles: 2 };
    case 0b10011: return transfer(pc, true, high, `r13 + ${4 * byte}`, 4);
    case 0b10100: return simple(`${high} = ${pooled};`); // ADR
    case 0b10101: return simple(`${high} = (r13 + ${4 * byte}) | 0;`);
    case 0b10110: case 0b10111: return miscellaneous(op, pc);
    case 0b11000: return several(pc, store, high, registersIn(byte), "wrote = true;");
    case 0b11001: return several(pc, load, high, registersIn(byte));
    case 0b11010: case 0b11011: {
      if (op >> 8 === 0xdf) return { ...simple("core.interrupts.callSupervisor();"), exit: String(pc + 2) };
      if (op >> 8 === 0xde) return undefinedAt(pc);
      const condition = CONDITIONS[(op >> 8) & 15];
      return { ...simple(""), branch: { target: pc + 4 + 2 * signed(op, 8), condition } };
    }
    case 0b11100: return { ...simple(""), branch: { target: pc + 4 + 2 * signed(op, 11) } };
    default: return { ...wide(op, next, pc), isWide: true };
  }
}

/** The sixteen operations on two low registers. */
// prettier-ignore
function operate(operation: number, a: string, b: string): string {
  switch (operation) {
    case 0x0: return withFlags(a, `${a} & ${b}`);
    case 0x1: return withFlags(a, `${a} ^ ${b}`);
    case 0x2: return shift("left", a, a, `${b} & 255`);
    case 0x3: return shift("right", a, a, `${b} & 255`);
    case 0x4: return shift("signed", a, a, `${b} & 255`);
    case 0x5: return add(a, a, b, "c");
    case 0x6: return subtract(a, a, b, "c");
    case 0x7: return shift("rotate", a, a, `${b} & 255`);
    case 0x8: return withFlags("a", `${a} & ${b}`); // TST
    case 0x9: return subtract(a, 0, b); // NEGS
    case 0xa: return subtract("a", a, b); // CMP
    case 0xb: return add("a", a, b); // CMN
    case 0xc: return withFlags(a, `${a} | ${b}`);
    case 0xd: return withFlags(a, `Math.imul(${a}, ${b})`);
    case 0xe: return withFlags(a, `${a} & ~${b}`);
    default: return withFlags(a, `~${b}`);
  }
}

function transfer(
  pc: number,
  loads: boolean,
  register: string,
  address: string,
  bytes: Bytes,
): Instruction {
  const code = (loads ? load : store)(pc, register, address, bytes);
  return { code: loads ? code : `${code} wrote = true;`, cycles: 2 };
}

/** STR, STRH, STRB, LDRSB, LDR, LDRH, LDRB and LDRSH, at the sum of two registers. */
function indexed(pc: number, kind: number, register: string, address: string): Instruction {
  const bytes = ([4, 2, 1, 1, 4, 2, 1, 2] as const)[kind];
  const { code, cycles } = transfer(pc, kind > 2, register, address, bytes);
  const extension = (kind & 3) === 3 ? `${register} = ${extendSign(register, bytes)};` : "";
  return { code: code + extension, cycles };
}

/** Moves registers to or from the words at `base`, which then points past them. */
function several(
  pc: number,
  move: typeof load,
  base: string,
  list: string[],
  more = "",
): Instruction {
  const moves = list.map((register, index) => move(pc, register, `b + ${4 * index}`));
  const advance =
    move === load && list.includes(base) ? "" : `${base} = (b + ${4 * list.length}) | 0;`;
  return { code: `b = ${base}; ${moves.join(" ")} ${advance} ${more}`, cycles: 1 + list.length };
}

/** ADD, CMP, MOV, BX and BLX, which reach the high registers too. */
function anyRegisters(op: number, pc: number): Instruction {
  const valueOf = (number: number): string => (number === PC ? String(pc + 4) : r(number));
  const [first, second] = [((op >> 4) & 8) | (op & 7), valueOf((op >> 3) & 15)];
  const kind = (op >> 8) & 3;
  if (kind === 1) return simple(subtract("a", valueOf(first), second));
  if (kind === 3) {
    const link = op & 0x80 ? `r14 = ${pc + 3};` : "";
    return { code: `a = ${second}; ${link}`, cycles: 2, exit: jumpTo("a", pc) };
  }
  const value = kind === 0 ? `((${valueOf(first)} + ${second}) | 0)` : second;
  if (first === PC) return { code: "", cycles: 2, exit: `${value} & -2` };
  return simple(first === SP ? moveStack(`${value} & -4`) : `${r(first)} = ${value};`);
}

/** A function's address is odd, which says that it is Thumb code, the only kind there is. */
const jumpTo = (target: string, pc: number): string =>
  `${target} & 1 ? ${target} ^ 1 : core.refuseJump(${pc}, ${target})`;

function push(op: number, pc: number): Instruction {
  const low = registersIn(op);
  const list = op & 0x100 ? [...low, r(LR)] : low;
  const stores = list.map((register, index) => store(pc, register, `r13 + ${4 * index}`));
  const grow = moveStack(`(r13 - ${4 * list.length}) | 0`);
  return {
    code: `idle.noteStackWrite(r13 - 4); ${grow} ${stores.join(" ")}`,
    cycles: 1 + low.length,
  };
}

function pop(op: number, pc: number): Instruction {
  if (!(op & 0x100)) return several(pc, load, r(SP), registersIn(op));
  const { code, cycles } = several(pc, load, r(SP), [...registersIn(op), "to"]);
  return { code, cycles: cycles + 1, exit: jumpTo("to", pc) };
}

// prettier-ignore
function miscellaneous(op: number, pc: number): Instruction {
  const [target, source] = [r(op & 7), r((op >> 3) & 7)];
  const swapped = `a = ((${source} & 0xff00ff) << 8) | ((${source} >> 8) & 0xff00ff);`;
  const last = (code: string, cycles: number): Instruction => ({ code, cycles, exit: String(pc + 2) });
  if (op >> 8 === 0xb0) return simple(moveStack(`(r13 + ${(op & 0x80 ? -4 : 4) * (op & 0x7f)}) | 0`));
  if (op >> 9 === 0xb4 >> 1) return push(op, pc);
  if (op >> 9 === 0xbc >> 1) return pop(op, pc);
  switch (op & ~0x3f) {
    case 0xb200: return simple(`${target} = ${extendSign(source, 2)};`); // SXTH
    case 0xb240: return simple(`${target} = ${extendSign(source, 1)};`); // SXTB
    case 0xb280: return simple(`${target} = ${source} & 0xffff;`); // UXTH
    case 0xb2c0: return simple(`${target} = ${source} & 0xff;`); // UXTB
    case 0xba00: return simple(`${swapped} ${target} = (a << 16) | (a >>> 16);`); // REV
    case 0xba40: return simple(`${swapped} ${target} = a;`); // REV16
    case 0xbac0: return simple(`${swapped} ${target} = ${extendSign("a", 2)};`); // REVSH
  }
  switch (op) {
    case 0xb662: return last("core.interrupts.mask(false);", 1); // CPSIE
    case 0xb672: return simple("core.interrupts.mask(true);"); // CPSID
    case 0xbf20: case 0xbf30: return last("core.sleep(t);", 2); // WFE, WFI
    case 0xbf00: case 0xbf10: case 0xbf40: return simple(""); // NOP, YIELD, SEV
    default: return undefinedAt(pc);
  }
}

function wide(op: number, rest: number, pc: number): Instruction {
  const last = (code: string, exit = pc + 4): Instruction => ({
    code,
    cycles: 3,
    exit: String(exit),
  });
  if (op >> 11 === 0b11110 && (rest & 0xd000) === 0xd000) {
    // BL. Two of the offset's bits are stored as whether they equal its sign.
    const sign = signed(op >> 10, 1);
    const upper = (((rest >> 12) & 2) | ((rest >> 11) & 1)) ^ (~sign & 3);
    const offset = (sign << 24) | (upper << 22) | ((op & 0x3ff) << 12) | ((rest & 0x7ff) << 1);
    return last(`r14 = ${pc + 5};`, pc + 4 + offset);
  }
  if (op === 0xf3bf && rest >= 0x8f40 && rest < 0x8f70) return last(""); // DSB, DMB, ISB
  // MRS and MSR reach into the register file, so the core runs them once the block has left it.
  const special = (call: string): Instruction => ({
    ...last(""),
    exit: `(core.${call}, ${pc + 4})`,
  });
  if (op === 0xf3ef && rest >> 12 === 8)
    return special(`readSpecial(${rest & 0xff}, ${(rest >> 8) & 15})`);
  if (op >> 4 === 0xf38 && rest >> 8 === 0x88)
    return special(`writeSpecial(${rest & 0xff}, r[${op & 15}])`);
  return undefinedAt(pc);
}
