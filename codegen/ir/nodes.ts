import type { ts } from "ts-morph";
import type { Assumption } from "../../common/game.ts";
import type { BuiltinName } from "../hir/builtins.ts";
import type { Origin } from "../hir/nodes.ts";
import type { Binding, BoundArgument } from "./library.ts";
import type { ClauseOf, DeclarationOf, LoopOf, StmtOf } from "./statements.ts";
import type { Commented, Placing } from "./trivia.ts";
import type { Enumeration, Field, Signature, Slot, Struct, Type } from "./types.ts";

// The typed IR says how each value is represented. Nothing in it changes: an analysis returns a
// table, and a transformation a new program.

export interface Variable {
  readonly name: string;
  readonly slot: Slot;
  readonly isConst: boolean;
  /** Absent for a variable at the top level of a module. */
  readonly owner?: Fn;
  /** The enum that it is a member of. */
  readonly group?: Enumeration;
  /** Made by the compiler, so its name yields to the source's. */
  readonly synthetic?: boolean;
  /** It is a method's `this`. */
  readonly isSelf?: boolean;
  /** A `const` variable's initial value. */
  readonly value?: Expr;
  /** It is declared without a value, so it can be read while `undefined`. */
  readonly startsUnset?: boolean;
  /** It points to the box that holds the source's variable. */
  readonly isBox?: boolean;
  readonly node?: ts.Node;
}

/** A function's declaration. Its body is in `Program.bodies`. */
export interface Fn {
  readonly name: string;
  readonly role: "function" | "constructor" | "module";
  /** A method's first parameter is `this`. Its signature may list further ones, which it ignores. */
  readonly parameters: readonly Variable[];
  readonly signature: Signature;
  readonly struct?: Struct;
  /** The virtual method that it is one version of. */
  readonly dispatch?: Dispatch;
  readonly synthetic?: boolean;
  /** Reaching its end is a fault. */
  readonly mustReturn?: boolean;
  readonly hasRest?: boolean;
  readonly hot?: boolean;
  readonly inline?: boolean;
  readonly node?: ts.Node;
}

/** A virtual method. The root of a family of structs declares it. */
export interface Dispatch {
  readonly name: string;
  readonly root: Struct;
  /** Without `this`. */
  readonly signature: Signature;
}

export type Arithmetic = "+" | "-" | "*" | "%" | "negate" | "trunc/" | "floor/" | "abs";
export type Bitwise = "&" | "|" | "^" | "~" | "<<" | ">>" | ">>>" | "imul" | "clz32";
export type Comparison = "<" | "<=" | ">" | ">=" | "===" | "!==";
/** These take a double, and give an integer or a double. */
export type Rounding = "floor" | "ceil" | "trunc" | "round";
export type Operator =
  | Arithmetic
  | Bitwise
  | Comparison
  | Rounding
  | ("min" | "max" | "sign" | "/" | "**")
  | ("!" | "&&" | "||" | "truthy" | "isAbsent" | "isNull" | "isSameAddress")
  /** `exactInt` takes a double that is whole; `toInt32` is what the bit operators do. */
  | ("toNumber" | "toEnum" | "toDouble" | "exactInt" | "toInt32" | "wrap" | "unwrap")
  /** `toText` gives a text on the stack, which is good only as a piece of a longer one. */
  | ("stringLength" | "charAt" | "toText");

/** Something that the emulator must make sure of, for the C++ to be right. */
export interface Check {
  readonly helper: Assumption;
  readonly node: ts.Node;
  readonly constants: readonly (string | number | undefined)[];
}

/** Every expression lists its `operands` in the order in which JavaScript evaluates them. */
interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly type: Type;
  readonly operands: readonly Expr[];
  /** The source expression with this value, where the emulator's checks attach. */
  readonly node?: ts.Node;
  readonly checks?: readonly Check[];
  /** `node` is a postfix `++` or `--`, and this is the value that it stores rather than yields. */
  readonly stepped?: 1 | -1;
}

export interface Literal extends Node<"literal"> {
  readonly value: number | boolean | string | null | undefined;
  /** A number as the source spelt it, if that was hexadecimal or binary. */
  readonly spelling?: string;
  /** The source says `-0`. As an integer it is 0. */
  readonly isNegativeZero?: boolean;
}

export interface Operation extends Node<"operation"> {
  readonly operator: Operator;
  /** Its result is about to be cut to 32 bits or made a double, so it need not fit. */
  readonly wraps?: boolean;
  /** It is the product in `Math.floor(a * b / c)`, of which only the quotient must fit. */
  readonly isDividend?: boolean;
}

/** Operands: the place, then the value. A compound value reads the place through `current`. */
export interface Assignment extends Node<"assign"> {
  readonly compound?: boolean;
  /** `++` or `--`; a postfix one yields the old value. */
  readonly step?: "prefix" | "postfix";
  /** A field's first value, in the constructor of the class that declares it. */
  readonly initialises?: boolean;
}

export interface FacadeUse extends Node<"facade"> {
  readonly binding: Binding;
  readonly arguments: readonly BoundArgument[];
  /** Where an integer result's range is declared. */
  readonly result: Slot;
}

export interface BuiltinCall extends Node<"builtin"> {
  readonly name: BuiltinName;
  readonly origin?: Origin;
  /** For `gather`: which operands are arrays to take the elements of. */
  readonly spreads?: readonly boolean[];
}

export interface Size {
  readonly length: number;
  /** The top-level constant that the source gives as the length. */
  readonly lengthName?: Variable;
}

export type Form =
  | ({ readonly form: "zeros" } & Size)
  | ({ readonly form: "elements"; readonly placings?: readonly Placing[] } & Size)
  /** Integers, with no operand for each. */
  | ({
      readonly form: "table";
      readonly values: readonly number[];
      readonly spellings?: readonly (string | undefined)[];
      readonly placings?: readonly Placing[];
    } & Size)
  /** One operand, evaluated once: every element's value, or the array to copy. */
  | ({ readonly form: "filled" | "copied" } & Size)
  /** One operand, evaluated for each element. */
  | ({ readonly form: "generated"; readonly index: Variable } & Size)
  | { readonly form: "record"; readonly fields: readonly Field[] }
  /** The operands are the constructor's arguments. */
  | { readonly form: "instance"; readonly init: Fn }
  | {
      readonly form: "libraryObject";
      readonly binding: Binding;
      readonly arguments: readonly BoundArgument[];
    };

/** A variable of the source that a closure carries. */
export interface Captured {
  readonly name: string;
  readonly isBoxed: boolean;
}

/** An array of a fixed length, or an object. Where it lives is decided later. */
export type Allocation = Node<"allocate"> &
  Form & {
    /** Its key in the tables, which outlasts the transformations that rebuild the node. */
    readonly site: object;
    readonly origin?: Origin;
    readonly captured?: readonly Captured[];
    /** It is the box of the variable with this name. */
    readonly boxOf?: ts.Node;
    /** It is the memory that a call lends to this function. */
    readonly lentTo?: Fn;
  };

export type Place =
  | (Node<"variable"> & { readonly variable: Variable })
  /** `struct` has the field: the object's own, or a base. */
  | (Node<"field"> & { readonly field: Field; readonly struct: Struct })
  | (Node<"element"> & { readonly slot: Slot });

export type Expr =
  | Literal
  | Place
  | Operation
  | Assignment
  | FacadeUse
  | BuiltinCall
  | Allocation
  | (Node<"current"> & { readonly place: Place })
  | (Node<"function"> & { readonly fn: Fn })
  | (Node<"call"> & { readonly fn: Fn; readonly isSuper?: boolean })
  /** Operands: the function, then the arguments. */
  | (Node<"callValue"> & { readonly signature: Signature })
  /** Operands: the object, then the arguments. */
  | (Node<"callVirtual"> & { readonly dispatch: Dispatch })
  /** Runs the statements, then yields the operand. */
  | (Node<"sequence"> & { readonly statements: readonly Stmt[] })
  /** Part of an array. Operands: the array, the start, and optionally the end. */
  | (Node<"view"> & { readonly isFromStart?: boolean })
  /** The same object, as a base or a subclass. */
  | Node<"cast">
  | Node<"conditional">
  | Node<"length">;

export type ExprOf<Kind extends Expr["kind"]> = Extract<Expr, { kind: Kind }>;
export type Stmt = StmtOf<Expr, Variable>;
export type Loop = LoopOf<Expr, Variable>;
export type Clause = ClauseOf<Expr, Variable>;
export type Declaration = DeclarationOf<Expr, Variable>;

/** Something that a module declares, with the comments around it. */
export type Item = Commented &
  (
    | Declaration
    | { readonly kind: "function"; readonly fn: Fn }
    | { readonly kind: "struct"; readonly struct: Struct }
    | {
        readonly kind: "enum";
        readonly enumeration: Enumeration;
        readonly members: readonly Stmt[];
      }
    | { readonly kind: "note" }
  );

export interface Module {
  /** Relative to the entry's folder. */
  readonly path: string;
  readonly file: ts.SourceFile;
  readonly items: readonly Item[];
  /** The module-level statements. Its variables are declared there until they are placed. */
  readonly start: Fn;
}

export interface Program {
  /** In the order in which JavaScript evaluates them. */
  readonly modules: readonly Module[];
  /** Every function that the game can reach, the modules' first. */
  readonly bodies: ReadonlyMap<Fn, readonly Stmt[]>;
  readonly entry: { readonly setup?: Fn; readonly loop?: Fn; readonly receive?: Fn };
  /** The literals that are compared by address, so that the sketch must have one copy of each. */
  readonly internedTexts: ReadonlySet<string>;
  /** The characters above U+00FF that can be taken out of a string. */
  readonly wideCharacters: string;
  /** The last parameter of each function that its callers lend memory to. */
  readonly lent: ReadonlyMap<Fn, Variable>;
  /** The fields that hold what a constructor or a function keeps. */
  readonly keptFields: ReadonlyMap<Struct, readonly Field[]>;
}
