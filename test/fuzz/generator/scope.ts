import type { Dice, Option } from "./dice.ts";
import type { Integer } from "./integers.ts";
import type { Member, Type } from "./types.ts";

// Free in TypeScript, but taken in C++, in the Arduino core, or by the compiler's own output.
const NAMES = `a b c i j k n x y min max abs index int auto auto_ register template union xor not
  and_eq signed operator friend word bit byte round random setup loop gb gbts std main errno NULL
  PI HIGH B1 A0 y1 sq DEC WHITE uint8_t int32_t size_t memset memcpy value element chosen holds
  subject target held source old oldA aIndex aList aStorage init self data size length été größe
  $ $a _ _a __a _A a_ a__b π 変数 done next`.split(/\s+/);
const TYPE_NAMES = "Thing Point Print Image Color Span File Stream Button Été T Array_".split(" ");

/** A program is mostly about its families, rather than about the integers that all of them have. */
const FAMILY_WEIGHT = 2;

export const DEAD_END = Symbol("dead end");

export interface Variable extends Member {
  /** What it refers to is in static memory, so it may be stored anywhere. */
  lasts?: boolean;
  isGlobal?: boolean;
  /** It has this type only because of a test, which a function declaration does not see. */
  isNarrowed?: boolean;
}

export interface Jump {
  label?: string;
  kind: "loop" | "switch" | "block";
}

/** A part of the language. Each hook adds options to one of the generator's choices. */
export interface Family {
  /** Its programs may keep whatever they make. */
  needsPool?: boolean;
  /** Types that need no declaration. */
  primitives?: Type[];
  declarations?(s: Scope): Option<string[]>[];
  /** `room` is how much deeper statements may nest. */
  statements?(s: Scope, room: number): Option<string[]>[];
  effects?(s: Scope, depth: number): Option<string>[];
  integers?(s: Scope, depth: number): Option<Integer>[];
  booleans?(s: Scope, depth: number): Option<string>[];
  /** What else can be tested, and what else can be logged. */
  conditions?(s: Scope, depth: number): Option<string>[];
  printables?(s: Scope, depth: number): Option<string>[];
}

type Hook = Exclude<keyof Family, "needsPool" | "primitives">;
type Context = Partial<Pick<Scope, "jumps" | "result" | "isPure" | "depth">>;

/** What the code being written can see. */
export class Scope {
  variables: Variable[] = [];
  /** The declared types so far. A variable of each is in sight. */
  types: Type[] = [];
  jumps: Jump[] = [];
  /** Absent at the top level. */
  result?: Type;
  /** The code may change nothing, log nothing and call nothing. */
  isPure = false;
  /** How deep the expressions of a statement go. */
  depth = 2;
  readonly hasPool: boolean;
  private readonly used = new Set<string>();
  private readonly casts = new Map<string, string>();
  /** Names from further out, which this block is free to declare again. */
  private hidden: string[] = [];
  private logs = 0;
  private ranks = 0;

  constructor(
    readonly dice: Dice,
    readonly families: Record<string, Family>,
  ) {
    this.hasPool = Object.values(families).some(({ needsPool }) => needsPool);
  }

  has(family: string): boolean {
    return family in this.families;
  }

  /** The options that the program's families add. */
  more(hook: Hook, depth = 0): Option<never>[] {
    const options = Object.values(this.families).flatMap((each) => each[hook]?.(this, depth) ?? []);
    return options.map(([weight, make]) => [FAMILY_WEIGHT * weight, make]) as never;
  }

  /** Whether to leave out a precaution against a fault. */
  takesRisk(): boolean {
    return this.result !== undefined && this.dice.chance(0.004);
  }

  /** Drops this attempt at a program, which is too long or has no value of some type in sight. */
  giveUp(): never {
    throw DEAD_END;
  }

  nextRank(): number {
    return ++this.ranks;
  }

  name(pool = NAMES): string {
    const stem = this.dice.pick(pool);
    let name = stem;
    for (let count = 2; this.used.has(name); count++) name = stem + count;
    this.used.add(name);
    return name;
  }

  typeName(): string {
    return this.name(TYPE_NAMES);
  }

  variableName(): string {
    return this.hidden.pop() ?? this.name();
  }

  /** Brings a new variable into sight, and gives its name. */
  declare(variable: Omit<Variable, "name">, name = this.variableName()): string {
    this.variables.push({ ...variable, name });
    return name;
  }

  memberName(others: Member[]): string {
    const name = this.dice.pick(NAMES);
    return others.some((other) => other.name === name) ? this.memberName(others) : name;
  }

  /** Tells a line of the log from the others. */
  logLabel(): string {
    return `"#${++this.logs}"`;
  }

  /** Gives an expression its type, and keeps TypeScript from narrowing it. */
  cast(text: string, { name }: Type): string {
    this.casts.set(`(${text} as ${name})`, text);
    return `(${text} as ${name})`;
  }

  /** Mostly drops the cast again, for a place that gives the type itself. */
  bare(text: string): string {
    return this.dice.chance(0.8) ? (this.casts.get(text) ?? text) : text;
  }

  /** Runs `write` in an inner scope. A name that it may shadow is out of sight from its start. */
  nested<T>(write: () => T, context: Context = {}, shadows = true): T {
    const { variables, types, jumps, result, isPure, depth, hidden } = this;
    const plain = variables.filter(({ name, type }) => type.kind === "int" && !/\W/.test(name));
    const shadowed = shadows && this.dice.chance(0.3) ? this.dice.pick(plain) : undefined;
    this.variables = variables.filter((each) => each !== shadowed);
    this.hidden = shadowed ? [shadowed.name] : [];
    Object.assign(this, context);
    const written = write();
    Object.assign(this, { variables, types, jumps, result, isPure, depth, hidden });
    return written;
  }

  /** For code that runs later: hides all that could lead back to it. An object keeps its fields. */
  hideFrom(rank: number): void {
    const isLow = (type: Type) => (type.rank ?? 0) < rank;
    const isSafe = ({ type, runsCode }: Member) => isLow(type) && !runsCode;
    this.types = this.types.filter(isLow);
    this.variables = this.variables.flatMap((each) => {
      if (isSafe(each)) return [each];
      if (each.type.kind !== "object" || each.runsCode) return [];
      const type = { kind: "view", name: "", rank, members: each.type.members!.filter(isSafe) };
      return [{ ...each, type, onlyCalled: true }];
    });
  }
}
