import type { Dice } from "./dice.ts";
import type { Member, Type } from "./types.ts";

// Free in TypeScript, but taken in C++, in the Arduino core, or by the compiler's own output.
const NAMES = `a b c i j k n x y min max abs index int auto auto_ register template union xor not
  and_eq signed operator friend word bit byte round random setup loop gb gbts std main errno NULL
  PI HIGH B1 A0 y1 sq DEC WHITE uint8_t int32_t size_t memset memcpy value element chosen holds
  subject target held source old oldA aIndex aList aStorage init self data size length été größe
  $ $a _ _a __a _A a_ a__b π 変数 done next`.split(/\s+/);
const TYPE_NAMES = "Thing Point Print Image Color Span File Stream Button Été T Array_".split(" ");

export interface Variable extends Member {
  /** What it refers to is in static memory, so it may be stored anywhere. */
  lasts?: boolean;
}

export interface Jump {
  label?: string;
  kind: "loop" | "switch" | "block";
}

/** What the code being written can see. */
export class Scope {
  variables: Variable[] = [];
  /** The array, object and function types so far. Each has a top-level variable. */
  readonly types: Type[] = [];
  jumps: Jump[] = [];
  /** Absent at the top level. */
  result?: Type;
  private readonly used = new Set<string>();
  /** Names from further out, which this block is free to declare again. */
  private hidden: string[] = [];
  private logs = 0;

  constructor(readonly dice: Dice) {}

  /** Whether to leave out a precaution against a fault. */
  takesRisk(): boolean {
    return this.result !== undefined && this.dice.chance(0.006);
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

  memberName(others: Member[]): string {
    const name = this.dice.pick(NAMES);
    return others.some((other) => other.name === name) ? this.memberName(others) : name;
  }

  /** Tells a line of the log from the others. */
  logLabel(): string {
    return `"#${++this.logs}"`;
  }

  /** Runs `write` in an inner scope. A name that it may shadow is out of sight from its start. */
  nested<T>(write: () => T, changes: { jumps?: Jump[]; result?: Type } = {}, shadows = true): T {
    const { variables, jumps, result, hidden } = this;
    const plain = variables.filter(({ name, type }) => type.kind === "int" && !/\W/.test(name));
    const shadowed = shadows && this.dice.chance(0.3) ? this.dice.pick(plain) : undefined;
    this.variables = variables.filter((each) => each !== shadowed);
    this.hidden = shadowed ? [shadowed.name] : [];
    Object.assign(this, changes);
    const written = write();
    Object.assign(this, { variables, jumps, result, hidden });
    return written;
  }
}
