import type { ts } from "ts-morph";
import type { ElementStorage, Storage } from "../ir/integers.ts";
import type { Binding, BoundArgument, LibraryEnum, LibraryType } from "../ir/library.ts";
import type { ClauseOf, DeclarationOf, LoopOf, StmtOf } from "../ir/statements.ts";
import type { Commented, Placing } from "../ir/trivia.ts";
import type { BuiltinName } from "./builtins.ts";

// The high-level IR says what a file does, in JavaScript's terms. It has no types: a number is just
// a number. It names other files' declarations by key, so a file's IR outlives edits to the others.

/** A top-level declaration, a static member or an enum's member: its file's path, `#`, its name. */
export type Key = string;

/** What an annotation says about storage. The type checker sees `u8` as plain `number`. */
export interface Hint {
  readonly alias?: Storage;
  /** It is declared `number`, so another declaration's alias may not narrow it. */
  readonly isPlain?: boolean;
  readonly element?: Hint;
  readonly fields?: ReadonlyMap<string, Hint>;
}

export interface Variable {
  readonly name: string;
  readonly isConst: boolean;
  readonly hint?: Hint;
  /** Set at the top level of a module. */
  readonly key?: Key;
  /** The enum that it is a member of. */
  readonly group?: Key;
  /** Made by the compiler, so its name yields to the source's. */
  readonly synthetic?: boolean;
  /** It has no value at first and its type leaves out `undefined`, so an early read is a fault. */
  readonly startsUnset?: boolean;
  readonly node?: ts.Node;
}

export interface Parameter {
  /** What the caller gives. With a default or a pattern, the body declares the source's names. */
  readonly variable: Variable;
  /** A default that is the same in every call, so that a direct call can pass it. */
  readonly fixedDefault?: Expr;
  readonly isRest?: boolean;
}

export interface Fn {
  readonly name: string;
  readonly role: "function" | "method" | "constructor" | "module";
  /** `this`, in a method or a constructor. */
  readonly self?: Variable;
  readonly parameters: readonly Parameter[];
  readonly resultHint?: Hint;
  /** Its type has a result, so that reaching its end is a fault rather than `undefined`. */
  readonly mustReturn: boolean;
  /** A function that has some gets an instance for each set of type arguments. */
  readonly typeParameters: readonly string[];
  readonly body: readonly Stmt[];
  readonly hot?: boolean;
  readonly inline?: boolean;
  readonly node: ts.Node;
}

export interface Field extends Commented {
  readonly name: string;
  readonly hint?: Hint;
  /** Its type includes `undefined`. */
  readonly isOptional: boolean;
  /** Its kind of value. In a union, another member may use the name for another kind. */
  readonly holds?: string;
  readonly node?: ts.Node;
}

export interface Class {
  readonly key: Key;
  readonly name: string;
  readonly base?: { readonly key: Key; readonly typeArguments: readonly string[] };
  readonly typeParameters: readonly string[];
  readonly fields: readonly Field[];
  readonly init: Fn;
  readonly methods: ReadonlyMap<string, Fn>;
  readonly getters: ReadonlyMap<string, Fn>;
  readonly setters: ReadonlyMap<string, Fn>;
  readonly node: ts.ClassDeclaration;
}

/** The type that an object literal is written for. */
export interface RecordType {
  readonly name: string;
  /** Set for a declared type that is not generic. Its literals share a struct. */
  readonly key?: Key;
  readonly isNamed: boolean;
  /** The name of the union that it is a member of. */
  readonly union?: string;
  readonly fields: readonly Field[];
}

export type Constant = number | boolean | string | null | undefined;

export type Arithmetic = "+" | "-" | "*" | "/" | "%" | "**" | "negate";
export type Bitwise = "&" | "|" | "^" | "~" | "<<" | ">>" | ">>>" | "imul" | "clz32";
export type Rounding = "floor" | "ceil" | "trunc" | "round";
export type Comparison = "<" | "<=" | ">" | ">=" | "===" | "!==";
export type Operator =
  | Arithmetic
  | Bitwise
  | Rounding
  | Comparison
  | ("min" | "max" | "abs" | "sign" | "toNumber" | "typeof")
  /** `&&` and `||` here yield a boolean. `isSame` is the equality of `includes`: NaN is itself. */
  | ("!" | "&&" | "||" | "truthy" | "isAbsent" | "looseEquals" | "isSame")
  /** The order of `sort` without a callback, which compares text. */
  | "sortsBefore";

/** Every expression lists its `operands` in the order in which JavaScript evaluates them. */
interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly operands: readonly Expr[];
  /** The source expression with this value, where the emulator's checks attach. */
  readonly node?: ts.Node;
}

/** Where the emulator sees something being made, so that it can charge the pool for it. */
export interface Origin {
  /**
   * What the value of `node` is: the thing itself; something to iterate, whose `items` make up the
   * array or are `each` one such thing, or are pairs whose `names` are; an object whose `keys` do; a call whose `rest` arguments
   * do; or the result of a `flatMap`, which is `grown`. JavaScript makes no `copy` of this
   * array and no `hidden` thing, and a `permanent` one is part of a precomputed constant.
   */
  readonly as:
    | "value"
    | "items"
    | "each"
    | "names"
    | "keys"
    | "rest"
    | "grown"
    | "copy"
    | "hidden"
    | "permanent";
  readonly node: ts.Node;
  /** Game code runs while it is filled, so it is charged as soon as this gives its length. */
  readonly sizedBy?: ts.Node;
}

interface Made<Kind extends string> extends Node<Kind> {
  readonly origin?: Origin;
}

/** What a read gives where there is no such element, character or key. */
export type Missing =
  | "fault"
  | "undefined"
  /** Only its truth is tested. A fixed array of numbers or booleans still faults. */
  | "falsy";

export interface Literal extends Node<"literal"> {
  readonly value: Constant;
  /** A number as the source spelt it, if that was hexadecimal or binary. */
  readonly spelling?: string;
  /** It is whole, but no integer of the console holds it: `Number.MAX_SAFE_INTEGER`. */
  readonly isFraction?: boolean;
}

export interface Member extends Node<"member"> {
  readonly name: string;
  /** Its type includes `undefined`, so an object need not have it. */
  readonly isOptional?: boolean;
  /** It comes from an index signature, as in `Record<string, number>`. */
  readonly isKeyed?: boolean;
  readonly missing?: Missing;
  /** The kind of value that its type has here: see `Field.holds`. */
  readonly holds?: string;
  /** The class at which `super.name` starts to look. */
  readonly from?: Key;
}

export interface Index extends Node<"index"> {
  readonly missing: Missing;
  /** It is the target in `array[array.length] = value`. */
  readonly isPastEnd?: boolean;
  /** In a tuple, the kind of value that its type has here. */
  readonly holds?: string;
  /** The fields of other kinds, which the key's type says that it does not name. */
  readonly ruledOut?: readonly string[];
  /** The object's type takes any key, so a store may add one. */
  readonly isKeyed?: boolean;
}

export interface Global extends Node<"global"> {
  readonly key: Key;
  readonly typeArguments?: readonly string[];
}

export type Local = Node<"local"> & { readonly variable: Variable };
export type Place = Local | Global | Member | Index;

export interface Operation extends Node<"operation"> {
  readonly operator: Operator;
}

/** Operands: the place, then the value. */
export interface Assignment extends Node<"assign"> {
  /** As in `+=`. */
  readonly operator?: Arithmetic | Bitwise;
  /** `++` or `--`; a postfix one yields the old value. */
  readonly step?: "prefix" | "postfix";
  /** A field's first value, in the constructor. */
  readonly initialises?: boolean;
}

interface Calling<Kind extends string> extends Node<Kind> {
  /** The position of the array that holds the arguments for a rest parameter. */
  readonly restAt?: number;
  readonly typeArguments?: readonly string[];
}

/** Operands: the function, then the arguments. */
export type Call = Calling<"call">;
/** Operands: the class, then the arguments. */
export type New = Calling<"new">;
/** Operands: the object, then the arguments. `super(…)` calls the method named `constructor`. */
export type MethodCall = Calling<"method"> & { readonly name: string; readonly from?: Key };

export interface FacadeUse extends Node<"facade"> {
  readonly binding: Binding;
  readonly arguments: readonly BoundArgument[];
  readonly result: LibraryType;
  /** It is a `new`, and the template initialises the object. */
  readonly constructs?: boolean;
}

export type ArrayForm =
  | { readonly form: "elements"; readonly placings?: readonly Placing[] }
  /** A literal of numbers alone, which may be a picture's worth of them. */
  | {
      readonly form: "table";
      readonly values: readonly number[];
      readonly spellings?: readonly (string | undefined)[];
      readonly placings?: readonly Placing[];
    }
  /** Operands: the length; for `filled` also every element's value. */
  | { readonly form: "zeros" | "filled" }
  /** Operands: the length, and what is evaluated for each element. */
  | { readonly form: "generated"; readonly index: Variable }
  /** Operands: values, and `spread` arrays. */
  | { readonly form: "gathered" };

export type NewArray = Made<"array"> &
  ArrayForm & {
    /** Set for a typed array. */
    readonly storage?: ElementStorage;
    readonly elementHint?: Hint;
    /** It is `new Array(length)`, so its elements are missing until they are set. */
    readonly hasGaps?: boolean;
    /** Its type is a tuple of several types, so it is a record unless it is used as an array. */
    readonly isMixed?: boolean;
    /** In a union of tuples, each element's kind of value: see `Field.holds`. */
    readonly holds?: readonly (string | undefined)[];
  };

export type Property =
  | { readonly kind: "named"; readonly name: string }
  /** A method that uses `this`, or an accessor. It takes no operand. */
  | { readonly kind: "methods" | "getters" | "setters"; readonly name: string; readonly fn: Fn }
  /** It takes two operands: the key, then the value. */
  | { readonly kind: "computed" }
  | { readonly kind: "spread"; readonly without: readonly string[] };

export interface NewRecord extends Made<"record"> {
  readonly properties: readonly Property[];
  readonly type: RecordType;
}

export type Expr =
  | Literal
  | Place
  | Operation
  | Assignment
  | Call
  | New
  | MethodCall
  | FacadeUse
  | NewArray
  | NewRecord
  | (Made<"collection"> & { readonly isSet: boolean })
  | (Made<"builtin"> & { readonly name: BuiltinName })
  | (Node<"closure"> & { readonly fn: Fn })
  /** `&&`, `||` or `??` that yields one of its operands. `default` replaces `undefined` alone. */
  | (Node<"fallback"> & { readonly operator: "&&" | "||" | "??" | "default" })
  /** Runs the statements, then yields the operand. */
  | (Node<"sequence"> & { readonly statements: readonly Stmt[] })
  /** Asks something of an object: its class, its keys, or whether it has a method to call. */
  | (Node<"ask"> & { readonly question: "instanceof" | "in" | "callable"; readonly name: string })
  /** `Object.keys`, or the values in the same order. The array is only read, and at once. */
  | (Node<"contents"> & { readonly of: "keys" | "values" })
  /** `key in object` or `delete object[key]`, for a key that varies. The operands are in that order. */
  | Node<"hasKey">
  | Node<"delete">
  /** `Object.assign`, for one source. Operands: the target, then the source. It yields nothing. */
  | Node<"merge">
  /** `instanceof`, with a class that varies. */
  | Node<"isInstance">
  | (Node<"toEnum"> & { readonly type: LibraryEnum })
  /** The operands' text, one after another. */
  | Made<"text">
  /** The operand, which the types say is neither null nor undefined here. */
  | Node<"present">
  /** An array's elements, in a `gathered` array. */
  | Node<"spread">
  | Node<"conditional">
  /** The operand has type `never`, as after an exhaustive `switch`. A run that gets there faults. */
  | Node<"never">
  /** Stands for whatever was refused, so that one mistake gives one message. */
  | Node<"refused">;

export type ExprOf<Kind extends Expr["kind"]> = Extract<Expr, { kind: Kind }>;
export type Stmt = StmtOf<Expr, Variable>;
export type Loop = LoopOf<Expr, Variable>;
export type Clause = ClauseOf<Expr, Variable>;
export type Declaration = DeclarationOf<Expr, Variable>;

/** Something that a module declares, with the comments around it. */
export type Item = Commented &
  (
    | { readonly kind: "variable"; readonly key: Key; readonly variable: Variable }
    /** A method has no key. */
    | { readonly kind: "function"; readonly key?: Key; readonly fn: Fn }
    | { readonly kind: "class"; readonly key: Key; readonly class: Class }
    | { readonly kind: "type"; readonly key: Key }
    | {
        readonly kind: "enum";
        readonly key: Key;
        readonly name: string;
        readonly members: readonly Stmt[];
      }
    | { readonly kind: "note" }
  );

export interface Module {
  readonly file: ts.SourceFile;
  readonly items: readonly Item[];
  /** The module-level statements, the declarations of its variables among them. */
  readonly start: Fn;
}

export interface Program {
  /** In the order in which JavaScript evaluates them. */
  readonly modules: readonly Module[];
  /** The files that are imported for their types alone, and never run. */
  readonly typesOnly: ReadonlySet<Module>;
  readonly entry: { readonly setup?: Key; readonly loop?: Key; readonly receive?: Key };
  readonly entryFile: ts.SourceFile;
}
