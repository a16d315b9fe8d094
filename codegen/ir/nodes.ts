import type { ts } from "ts-morph";
import type { Signature, Slot, Struct, Type } from "./types.ts";

export interface Variable {
  name: string;
  slot: Slot;
  isConst: boolean;
  /** Absent for a variable at the top level of a module. */
  owner?: Fn;
  /** The enum that it is a member of. */
  group?: Enumeration;
  /** Made by the compiler, so its name yields to the source's. */
  synthetic?: boolean;
  /** A `const` variable's initial value. */
  value?: Expr;
  /** It is declared without a value, so it can be read while `undefined`. */
  startsUnset?: boolean;
  /** Where an owning variable lives, when that is not simply where it is declared. */
  memory?: "flash" | "static";
  node?: ts.Node;
}

export interface Enumeration {
  name: string;
}

export interface Fn {
  name: string;
  role: "function" | "constructor" | "defaults" | "module";
  /** A method's first parameter is `this`. */
  parameters: Variable[];
  signature: Signature;
  body: Stmt[];
  struct?: Struct;
  /**
   * The parameter that holds what it makes to outlast the call: a constructor's `this`, or memory
   * that each caller lends.
   */
  keeper?: Variable;
  hot?: boolean;
  inline?: boolean;
  /** For each parameter with a default: its constant value, or the function that works it out. */
  defaults: Map<number, Expr | Fn>;
  node?: ts.Node;
}

/** How a facade member is written in C++: see docs/bindings.md. */
export interface Binding {
  name: string;
  template: string;
  effect: "pure" | "reads" | "writes";
  isConstant: boolean;
  /** The length of the array that it yields. */
  length?: number;
}

/** The operands that one placeholder of a template stands for. */
export interface BoundArgument {
  name: string;
  operands: number[];
  /** For a number, the storage that the C++ narrows it to. */
  slot?: Slot;
  isWritten?: boolean;
  isKept?: boolean;
  /** The call left it out, and this is the default. */
  isOmitted?: boolean;
  /** The parameter takes arrays of several element types. */
  hasOwnWidth?: boolean;
}

export type Arithmetic = "+" | "-" | "*" | "%" | "negate" | "trunc/" | "floor/" | "abs";
export type Bitwise = "&" | "|" | "^" | "~" | "<<" | ">>" | ">>>" | "imul" | "clz32";
export type Comparison = "<" | "<=" | ">" | ">=" | "===" | "!==";
export type Operator =
  | Arithmetic
  | Bitwise
  | Comparison
  | ("min" | "max" | "sign")
  | ("!" | "&&" | "||" | "truthy")
  | ("toNumber" | "toEnum" | "stringLength" | "charCodeAt" | "charAt");

/** Every expression lists its `operands` in the order in which JavaScript evaluates them. */
interface Node<Kind extends string> {
  kind: Kind;
  type: Type;
  operands: Expr[];
  /** The source expression with this value, where the emulator's checks attach. */
  node?: ts.Node;
  /** A pattern reads this value, and `node` is that part of the pattern. */
  unpacked?: boolean;
  /** `node` is a postfix `++` or `--`, and this is the value that it stores rather than yields. */
  stepped?: 1 | -1;
}

export interface Literal extends Node<"literal"> {
  value: number | boolean | string | null;
  /** A number as the source spelt it, if that was hexadecimal or binary. */
  spelling?: string;
}

export interface Operation extends Node<"operation"> {
  operator: Operator;
  /** JavaScript is about to cut the result to 32 bits, so it need not fit. */
  wraps?: boolean;
  /** An operand is unsigned, so the result need not fit either. */
  unsigned?: boolean;
}

/** Operands: the place, then the value. A compound value reads the place through `current`. */
export interface Assignment extends Node<"assign"> {
  compound?: boolean;
  /** `++` or `--`; a postfix one yields the old value. */
  step?: "prefix" | "postfix";
  /** A field's first value, in the constructor. */
  initialises?: boolean;
}

export interface FacadeUse extends Node<"facade"> {
  binding: Binding;
  arguments: BoundArgument[];
  /** Where an integer result's range is declared. */
  result: Slot;
}

export interface Size {
  length: number;
  /** The top-level constant that the source gives as the length. */
  lengthName?: Variable;
}

export type Form =
  | ({ form: "zeros" | "elements" } & Size)
  /** One operand, evaluated once: every element's value, or the array to copy. */
  | ({ form: "filled" | "copied" } & Size)
  /** One operand, evaluated for each element. */
  | ({ form: "generated"; index: Variable } & Size)
  | { form: "record"; names: string[] }
  /** The operands are the constructor's arguments. */
  | { form: "instance"; init: Fn }
  | { form: "libraryObject"; binding: Binding; arguments: BoundArgument[] };

/** Where an element of a table stands in the source. */
export interface Placing {
  before: Trivia[];
  after?: Trivia;
  startsLine: boolean;
}

export type Allocation = Node<"allocate"> &
  Form & {
    /** `object`: inside the `keeper` of the function that makes it. */
    home?: "flash" | "static" | "stack" | "object";
    /** Its home, if it has to outlast the call that makes it. */
    movedTo?: "static" | "object";
    /** It is a part of the array or object that holds it, rather than pointed to. */
    isEmbedded?: boolean;
    /** It may be reached after the block that makes it has ended. */
    outlivesBlock?: boolean;
    /** For a table that the source spreads over several lines. */
    placings?: Placing[];
  };

export type Place =
  | (Node<"variable"> & { variable: Variable })
  | (Node<"field"> & { name: string; slot: Slot })
  | (Node<"element"> & { slot: Slot });

export type Expr =
  | Literal
  | Place
  | Operation
  | Assignment
  | FacadeUse
  | Allocation
  | (Node<"current"> & { place: Place })
  | (Node<"function"> & { fn: Fn })
  | (Node<"call"> & { fn: Fn })
  /** Operands: the function, then the arguments. */
  | (Node<"callValue"> & { signature: Signature })
  /** `&&`, `||` or `??` that yields one of its operands. */
  | (Node<"fallback"> & { operator: "&&" | "||" | "??" })
  /** Runs the statements, then yields the operand. */
  | (Node<"sequence"> & { statements: Stmt[] })
  /** Operands: array, value, and optionally start and end. */
  | Node<"fill">
  /** Operands: destination, source, and optionally an offset. */
  | Node<"copy">
  /** `subarray`. Operands: the array, the start, and optionally the end. */
  | (Node<"view"> & { isCompared?: boolean })
  | Node<"conditional">
  | Node<"length">
  | Node<"refused">;

/** What `break` and `continue` name. */
export interface Label {
  name: string;
}

export interface Loop {
  kind: "loop";
  label: Label;
  init: Stmt[];
  /** Runs before each test. */
  prelude: Stmt[];
  test?: Expr;
  testsLast: boolean;
  update: Stmt[];
  body: Stmt[];
}

export interface Clause {
  /** Absent for `default`. */
  test?: Expr;
  body: Stmt[];
}

export interface Declaration {
  kind: "declare";
  variable: Variable;
  value?: Expr;
}

export type Trivia = { kind: "comment"; lines: string[]; trailing: boolean } | { kind: "blank" };

export type Stmt =
  | Trivia
  | Declaration
  | Loop
  | { kind: "evaluate"; value: Expr }
  | { kind: "if"; test: Expr; then: Stmt[]; otherwise: Stmt[] }
  | { kind: "switch"; label: Label; value: Expr; clauses: Clause[] }
  | { kind: "block"; label?: Label; body: Stmt[] }
  | { kind: "break" | "continue"; label: Label }
  | { kind: "return"; value?: Expr };

/** Something that a module declares, with the comments around it. */
export type Item = { before: Trivia[]; after?: Trivia } & (
  | Declaration
  | { kind: "function"; fn: Fn }
  | { kind: "struct"; struct: Struct }
  | { kind: "enum"; enumeration: Enumeration; members: Stmt[] }
  | { kind: "note" }
);

export interface Module {
  /** Relative to the entry's folder. */
  path: string;
  items: Item[];
  /** The module-level statements. Its variables are declared here until they are placed. */
  start: Fn;
}

export interface Program {
  /** In the order in which JavaScript evaluates them. */
  modules: Module[];
  functions: Fn[];
  entry: { setup?: Fn; loop?: Fn; receive?: Fn };
  /** Expressions that the IR leaves out, because the types rule them out. Each is a fault. */
  unreachable: ts.Node[];
}
