/**
 * What a builtin takes or gives. `array` and `map` are its first operand, or as a result something
 * with the same elements; `element`, `key` and `value` are what that holds. `number` is an integer
 * or a double, as it comes.
 */
export type Role =
  | ("void" | "bool" | "int" | "double" | "number" | "text" | "cursor")
  | ("array" | "list" | "items" | "element" | "newArray" | "texts")
  | ("map" | "key" | "value" | "keys" | "values");

export interface Builtin {
  /** Trailing operands may be left out. Any further ones are like the last. */
  readonly takes: readonly Role[];
  readonly gives: Role;
  /** What it does to its first operand, or to the console's state. */
  readonly effect: "pure" | "reads" | "writes" | "resizes" | "random";
  /** A function in codegen/support/, or with a dot a method of the first operand. */
  readonly cpp: string;
  /** Its result is made in the pool. */
  readonly makes?: boolean;
  /** It may take more of the pool for its first operand. */
  readonly grows?: boolean;
  /** Its result is a text on the stack, which is good only as a piece of a longer one. */
  readonly isPiece?: boolean;
}

type Rest = Partial<Builtin>;

const entry = (cpp: string, takes: Role[], gives: Role, rest: Rest = {}): Builtin => ({
  cpp,
  takes,
  gives,
  effect: "pure",
  ...rest,
});
const real = (cpp: string, count = 1): Builtin =>
  entry(cpp, Array<Role>(count).fill("double"), "double");
const newText = (cpp: string, ...takes: Role[]): Builtin =>
  entry(cpp, takes, "text", { makes: true });

const READS: Rest = { effect: "reads" };
const WRITES: Rest = { effect: "writes" };
const SHRINKS: Rest = { effect: "resizes" };
const GROWS: Rest = { effect: "resizes", grows: true };
const COPIES: Rest = { effect: "reads", makes: true };

/** The operations of JavaScript's library that take no callback. Those that do become loops. */
export const BUILTINS = {
  sqrt: real("sqrt"),
  cbrt: real("cbrt"),
  fround: real("fround"),
  hypot: real("hypot", 2),
  sin: real("sin"),
  cos: real("cos"),
  tan: real("tan"),
  asin: real("asin"),
  acos: real("acos"),
  atan: real("atan"),
  atan2: real("atan2", 2),
  sinh: real("sinh"),
  cosh: real("cosh"),
  tanh: real("tanh"),
  asinh: real("asinh"),
  acosh: real("acosh"),
  atanh: real("atanh"),
  exp: real("exp"),
  expm1: real("expm1"),
  log: real("ln"),
  log2: real("log2"),
  log10: real("log10"),
  log1p: real("log1p"),
  random: entry("randomFraction", [], "double", { effect: "random" }),
  isNaN: entry("isNaN", ["double"], "bool"),
  isFinite: entry("isFinite", ["double"], "bool"),
  isInteger: entry("isInteger", ["double"], "bool"),
  isSafeInteger: entry("isSafeInteger", ["double"], "bool"),

  toFixed: entry("FixedText", ["double", "int"], "text", { isPiece: true }),
  toPrecision: entry("PrecisionText", ["double", "int"], "text", { isPiece: true }),
  toRadix: entry("RadixText", ["number", "int"], "text", { isPiece: true }),
  parseNumber: entry("parseNumber", ["text"], "double"),
  parseFloat: entry("parseFloat", ["text"], "double"),
  parseInt: entry("parseInt", ["text", "int"], "double"),

  charCodeAt: entry("charCodeAt", ["text", "int"], "int"),
  indexOfText: entry("indexOfText", ["text", "text", "int"], "int"),
  lastIndexOfText: entry("lastIndexOfText", ["text", "text", "int"], "int"),
  startsWith: entry("startsWith", ["text", "text", "int"], "bool"),
  endsWith: entry("endsWith", ["text", "text", "int"], "bool"),
  sliceText: newText("sliceText", "text", "int", "int"),
  substring: newText("substring", "text", "int", "int"),
  trim: newText("trim", "text"),
  trimStart: newText("trimStart", "text"),
  trimEnd: newText("trimEnd", "text"),
  toUpperCase: newText("toUpperCase", "text"),
  toLowerCase: newText("toLowerCase", "text"),
  padStart: newText("padStart", "text", "int", "text"),
  padEnd: newText("padEnd", "text", "int", "text"),
  repeat: newText("repeat", "text", "int"),
  replace: newText("replaceFirst", "text", "text", "text"),
  replaceAll: newText("replaceAll", "text", "text", "text"),
  fromCharCodes: entry("fromCharCodes", ["array"], "text", COPIES),
  split: entry("split", ["text", "text"], "texts", { makes: true }),

  /** These four are not in JavaScript's library: they stand for making arrays, lists and maps. */
  newArray: entry("makeArray", ["int"], "newArray", { makes: true }),
  gather: entry("gather", ["items"], "newArray", COPIES),
  listOf: entry("listOf", ["array", "int"], "list", { makes: true }),
  newMap: entry("make", [], "map", { makes: true }),
  /** A text of the operands' texts. */
  concat: newText("concat", "text"),

  fill: entry("fill", ["array", "element", "int", "int"], "void", WRITES),
  /** A typed array's `set`. */
  copy: entry("copy", ["array", "items", "int"], "void", WRITES),
  subarray: entry("", ["array", "int", "int"], "array"),
  reverse: entry("reverse", ["array"], "void", WRITES),
  slice: entry("slice", ["array", "int", "int"], "newArray", COPIES),
  /** The elements that `splice` is about to take out. */
  spliced: entry("spliced", ["array", "int", "int"], "newArray", COPIES),
  /** Shortens an array that was just made, and that nothing else refers to yet. */
  first: entry("firstOf", ["array", "int"], "array"),
  flat: entry("flat", ["array"], "newArray", COPIES),
  join: entry("join", ["array", "text"], "text", COPIES),
  push: entry(".push", ["list", "element"], "int", GROWS),
  unshift: entry(".unshift", ["list", "element"], "int", GROWS),
  /** These two need an element to take. */
  pop: entry(".pop", ["list"], "element", SHRINKS),
  shift: entry(".shift", ["list"], "element", SHRINKS),
  truncate: entry(".truncate", ["list", "int"], "void", SHRINKS),
  remove: entry(".remove", ["list", "int", "int"], "void", SHRINKS),
  append: entry(".append", ["list", "items"], "int", GROWS),
  /** Operands: the list, the new elements, where they go, and how many they replace. */
  insert: entry(".insert", ["list", "items", "int", "int"], "int", GROWS),

  /** The position of a key among the keys, or -1. */
  find: entry(".find", ["map", "key"], "int", READS),
  has: entry(".has", ["map", "key"], "bool", READS),
  set: entry(".set", ["map", "key", "value"], "void", GROWS),
  add: entry(".add", ["map", "key"], "void", GROWS),
  /** `set`, with whole-number keys first and in order, as an object keeps them. */
  setProperty: entry(".setProperty", ["map", "key", "value"], "void", GROWS),
  delete: entry(".remove", ["map", "key"], "bool", SHRINKS),
  clear: entry(".clear", ["map"], "void", SHRINKS),
  /** The map's own lists. They are read at once, and never kept. */
  keys: entry(".keys", ["map"], "keys"),
  values: entry(".values", ["map"], "values"),

  /** A position in a map that stays right while entries are deleted. */
  newCursor: entry("Cursor", [], "cursor"),
  advance: entry(".advance", ["cursor", "map"], "bool", WRITES),
  position: entry(".position", ["cursor"], "int", READS),
  /** Sorts an array by asking, again and again, which of two elements comes first. */
  newSorter: entry("Sorter", [], "cursor"),
  nextPair: entry(".nextPair", ["cursor", "array"], "bool", WRITES),
  left: entry(".left", ["cursor"], "int", READS),
  right: entry(".right", ["cursor"], "int", READS),
  answer: entry(".answer", ["cursor", "bool"], "void", WRITES),
} satisfies Record<string, Builtin>;

export type BuiltinName = keyof typeof BUILTINS;

export function isBuiltinName(name: string): name is BuiltinName {
  return Object.hasOwn(BUILTINS, name);
}
