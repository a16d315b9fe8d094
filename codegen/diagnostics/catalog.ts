/** What is wrong and what to do. A code keeps its meaning for good; docs/diagnostics.md lists them. */
export interface Problem {
  code: string;
  message: string;
  remedy: string;
  severity?: "warning";
  /** A TypeScript error in the same statement would explain it, so then it is left out. */
  followsTypeErrors?: boolean;
}

const problem = (code: number, message: string, remedy: string): Problem => ({
  code: `GB${code}`,
  message,
  remedy,
  followsTypeErrors: [201, 203, 308, 410, 411].includes(code),
});

export const bytes = (count: number): string => count.toLocaleString("en-US");

// Files and modules

export const typeScriptError = (code: number, message: string): Problem => ({
  code: `TS${code}`,
  message,
  remedy: "Correct this TypeScript error. Games are checked with `strict` on.",
});

export const unreadableFile = (file: string, why: string): Problem =>
  problem(101, `Cannot read ${file}: ${why}.`, "Give a TypeScript file saved as UTF-8 text.");

export const missingModule = (specifier: string): Problem =>
  problem(
    102,
    `There is no TypeScript file for "${specifier}".`,
    "Correct the path, or create the .ts file. Data can also be a .json, .png, .wav or .tmj file.",
  );

export const foreignImport = (specifier: string): Problem =>
  problem(
    103,
    `A game cannot import "${specifier}".`,
    'Import only "gamebuino-ts" and your own files, by a path that starts with ./ or ../.',
  );

export const sourceTooLarge = (what: string, limit: number): Problem =>
  problem(
    104,
    `${what} is larger than the limit of ${bytes(limit)} bytes.`,
    "Split a large file, and remove what the game does not use.",
  );

export const nestedTooDeeply = (limit: number): Problem =>
  problem(
    105,
    `The code is nested more than ${limit} levels deep.`,
    "Split it into several statements or functions. A long `else if` chain can be a `switch`.",
  );

export const chainTooLong = (): Problem =>
  problem(
    105,
    "The game has too long a chain of cases, constants, types or files that depend on each other.",
    "Shorten the chain. Thousands of cases or constants can be a table.",
  );

export const missingLoop = (): Problem =>
  problem(
    106,
    "The entry file exports no `loop`.",
    "Add `export function loop(): void {}`, which runs once a frame.",
  );

export const badEntryPoint = (name: string, signature: string): Problem =>
  problem(
    107,
    `The exported \`${name}\` is not a function that the console can call.`,
    `Declare it as \`export function ${signature}\`.`,
  );

export const suppressedCheck = (directive: string): Problem =>
  problem(
    108,
    `\`${directive}\` hides type errors, and the C++ is built on the types.`,
    "Remove the comment and correct the error.",
  );

export const usedTooEarly = (name: string): Problem =>
  problem(
    109,
    `\`${name}\` is used before its declaration has run, because the files import each other.`,
    "Move it to a file of its own that both import.",
  );

// Types

export const untyped = (type: string): Problem =>
  problem(
    201,
    `\`${type}\` does not say how a value is stored.`,
    "Give the exact type, such as `number`, `boolean` or an interface.",
  );

export const inferredAny = (): Problem =>
  problem(
    201,
    "TypeScript infers `any` here, which does not say how a value is stored.",
    "Write the type, as in `let best: Enemy | null = null` or `new Array<number>(9)`.",
  );

/** Each kind is given with its article, as in "a number". */
export const mixedKinds = (first: string, second: string): Problem =>
  problem(
    203,
    `Two kinds of value meet here, ${first} and ${second}, and they are stored differently.`,
    "Keep each variable, field, parameter and result to one kind, with `null` or `undefined` for none. Objects with a `kind` field can stand for a choice.",
  );

export const endlessType = (): Problem =>
  problem(
    204,
    "This array, Map or function holds or gives others of its own type, so the type has no end.",
    "Put the part that repeats in an interface or a class, as in `interface Tree { children: Tree[] }`.",
  );

export const unsupportedType = (type: string): Problem =>
  problem(
    204,
    `The type \`${type}\` is not available on the console.`,
    "Use numbers, booleans, strings, enums, arrays, Maps, Sets, objects and functions.",
  );

export const consolePart = (): Problem =>
  problem(
    207,
    "A part of the console cannot be stored or passed.",
    "Call its members directly, or name it with `const`, as in `const screen = gb.display`.",
  );

export const libraryRecord = (type: string): Problem =>
  problem(
    208,
    `A \`${type}\` can only be written in a constant table and handed to the library.`,
    "Write each record from constants, directly in its table, and do not read or change it.",
  );

export const fixedKeys = (name: string): Problem =>
  problem(
    210,
    `The keys of this \`${name}\` would change or be listed while the game runs, and an object with methods has fixed ones.`,
    "Keep the entries in a `Map`, or in a plain object that has no methods.",
  );

export const restMismatch = (): Problem =>
  problem(
    211,
    "This call can reach functions that do not agree on where the rest parameter (`...`) starts.",
    "Give each the same parameters, or pass an array.",
  );

// Numbers and text

export const brokenString = (): Problem =>
  problem(306, "This string holds half of a surrogate pair.", "Write the whole character.");

export const doesNotFit = (value: number, storage: string): Problem =>
  problem(
    307,
    `${value} does not fit this table, whose elements are ${storage}.`,
    "Correct the value, or declare a wider element type.",
  );

export const wrongOperand = (expected: string, found: string): Problem =>
  problem(
    308,
    `This needs ${expected}, but it is given ${found}.`,
    found === "a string" && expected === "a number"
      ? "Convert it with `Number(text)`, or take a character's code with `text.charCodeAt(i)`."
      : "Convert it yourself: name the field that you mean, `join` an array, or use a conditional such as `flag ? 1 : 0`.",
  );

export const textTooLong = (limit: number): Problem =>
  problem(
    309,
    `This string has more than ${bytes(limit)} characters, which is more than the console's flash holds.`,
    "Shorten it.",
  );

// Language

export const asynchronous = (): Problem =>
  problem(
    402,
    "`async`, `await` and promises are not supported.",
    "Keep the state in variables, and advance it a step in each `loop`.",
  );

export const generator = (): Problem =>
  problem(
    402,
    "Generators are not supported.",
    "Return an array, or keep the state in an object with a `next` method.",
  );

export const exceptions = (): Problem =>
  problem(403, "The console has no exceptions.", "Return a value that reports the failure.");

export const spreadOfUnknownLength = (): Problem =>
  problem(
    404,
    "The number of arguments that this spread (`...`) gives must be known when compiling.",
    "List the arguments, spread a tuple, or give the function a rest parameter.",
  );

export const spreadIntoFacade = (): Problem =>
  problem(
    404,
    "A spread (`...`) cannot give the arguments of a call to the console.",
    "List the arguments, or `join` an array to print it.",
  );

export const reflection = (what: string): Problem =>
  problem(
    405,
    `${what} needs types or names at run time, and the console keeps none.`,
    "Use `instanceof`, a `kind` field, a `Map` or a table of names.",
  );

export const valuesOfNumberEnum = (): Problem =>
  problem(
    405,
    "The values of an enum of numbers include its names, which are stored differently.",
    "List the members in an array, or give them strings as values.",
  );

export const varDeclaration = (): Problem =>
  problem(406, "`var` is not supported.", "Use `let` or `const`.");

export const notTopLevel = (what: string): Problem =>
  problem(407, `${what} must be declared at the top level.`, "Move it out, and give it a name.");

export const unsupportedBuiltin = (name: string, remedy: string): Problem =>
  problem(408, `\`${name}\` is not available on the console.`, remedy);

export const unsupportedSyntax = (what: string, remedy: string): Problem =>
  problem(409, `${what} is not supported.`, remedy);

export const holes = (): Problem =>
  unsupportedSyntax(
    "An array with holes",
    "Give every element a value, as in `new Array<number>(8).fill(0)`, or start with `[]` and `push`.",
  );

export const notIterable = (): Problem =>
  unsupportedSyntax(
    "Iterating over this",
    "Use an array, a string, a Map or a Set. For an object, use `Object.keys` or `Object.values`.",
  );

export const noGetter = (): Problem =>
  unsupportedSyntax("Reading a property that has only a setter", "Add a getter.");

export const strayThis = (): Problem =>
  unsupportedSyntax(
    "`this` outside a method",
    "Pass the object as a parameter. In a static member, name the class.",
  );

export const staticThroughValue = (): Problem =>
  unsupportedSyntax(
    "This use of a static member through a variable",
    "Name the class, or keep the value in a table beside it.",
  );

export const closureInCase = (): Problem =>
  unsupportedSyntax(
    "A closure over what a `case` declares directly",
    "Put braces around the case's statements.",
  );

export const uncheckable = (): Problem =>
  unsupportedSyntax(
    "Converting these values all at once",
    "Put the value in a variable first, or convert each element with `map`.",
  );

export const unsupportedMerge = (): Problem =>
  unsupportedSyntax(
    "`Object.assign` with an array, an accessor or keys that vary",
    "Assign each field, or make a new object with a spread, as in `{ ...a, ...b }`.",
  );

export const comparedBuiltin = (): Problem =>
  unsupportedSyntax(
    "Comparing a built-in function",
    "Declare a function that calls it, and use that.",
  );

export const spreadOfMethods = (): Problem =>
  problem(
    410,
    "A spread (`...`) cannot copy accessors, or methods that use `this`.",
    "Write a class and extend it, or keep the object in a field.",
  );

export const methodAsValue = (): Problem =>
  problem(
    410,
    "A method cannot be taken from its object, since it would lose its `this`.",
    "Wrap the call in an arrow, as in `() => hero.jump()`.",
  );

export const notAValue = (what: string): Problem =>
  problem(
    410,
    `${what} cannot be used as a value.`,
    "Use it directly, or write a function that does and pass that.",
  );

export const readOnly = (name: string): Problem =>
  problem(411, `\`${name}\` cannot be assigned.`, "Keep your own variable instead.");

export const regularExpression = (): Problem =>
  problem(
    412,
    "Regular expressions are not supported.",
    "Use `indexOf`, `split`, `startsWith` or `replaceAll` with a string, or a loop over the characters.",
  );

// Memory

export const badLength = (length: number, limit: number): Problem =>
  problem(503, `An array cannot have ${length} elements.`, `Use 0 to ${bytes(limit)}.`);

export const mustBeStatic = (name: string): Problem =>
  problem(
    505,
    `The library keeps using the data of \`${name}\` after this call.`,
    "Make it at the top level of the file.",
  );

const largest = (items: string): string =>
  `Shrink the largest: ${items}. Narrow elements (\`Uint8Array\`, \`u8\`) help, and a table that nothing writes goes to flash.`;

export const ramTight = (used: number, budget: number, items: string): Problem => ({
  ...problem(
    506,
    `Static data takes ${bytes(used)} bytes of RAM. Past ${bytes(budget)}, little is left for the stack and the system's menu.`,
    largest(items),
  ),
  severity: "warning",
});

export const ramExceeded = (used: number, limit: number, items: string): Problem =>
  problem(
    507,
    `Static data takes ${bytes(used)} bytes of RAM, and the console has room for ${bytes(limit)}.`,
    largest(items),
  );

export const flashExceeded = (used: number, limit: number, items: string): Problem =>
  problem(
    508,
    `Tables take ${bytes(used)} bytes of flash, and the console has room for ${bytes(limit)}.`,
    `Shrink the largest: ${items}.`,
  );

export const frameTooLarge = (name: string, used: number, limit: number): Problem =>
  problem(
    510,
    `The arrays and objects in \`${name}\` take ${bytes(used)} bytes of stack, and the console has ${bytes(limit)} bytes of RAM.`,
    "Use fewer or narrower elements. A table of constants that nothing writes takes no RAM.",
  );

export const viewOfPool = (): Problem =>
  problem(
    511,
    "A `subarray` needs an array that stays in one place, and this one is made or grows while the game runs.",
    "Use `slice` for a copy, or make the array at the top level with a constant length.",
  );

export const poolTooLarge = (
  wanted: number,
  limit: number,
  statics: number,
  stack: number,
): Problem =>
  problem(
    512,
    `A pool of ${bytes(wanted)} bytes does not fit. Static data takes ${bytes(statics)} bytes of RAM and the stack ${bytes(stack)}, which leaves ${bytes(limit)}.`,
    "Shrink the static data, or set a smaller `gamebuino.pool` in package.json.",
  );

export const tooManyLayouts = (count: number, limit: number): Problem =>
  problem(
    513,
    `${count} kinds of object in the pool refer to others there, and the console can tell ${limit} apart.`,
    "Give closures and object literals that are alike one function or one type.",
  );
