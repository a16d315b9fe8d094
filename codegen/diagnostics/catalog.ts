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
  followsTypeErrors: [201, 202, 203, 308, 410, 411].includes(code),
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
    "Correct the path, or create the .ts file. Data is imported from one too, as a `const` table.",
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

export const undefinedValue = (what: string): Problem =>
  problem(
    202,
    `${what}, and the console has no \`undefined\`.`,
    "Always give a value: a default, a number such as -1, or `null` for an array, object or function.",
  );

export const mixedTypes = (first: string, second: string): Problem =>
  problem(
    203,
    first === second
      ? `Two types named ${first} meet here, and their parts are stored differently.`
      : `Two kinds of value meet here, ${first} and ${second}, and they are stored differently.`,
    first === "null" || second === "null"
      ? 'Only an array, an object or a function can be `null`. Let a value such as -1 or "" mean none.'
      : "Keep each variable, field, parameter and result to one kind. Use a comparison to make a boolean.",
  );

export const unsupportedType = (type: string): Problem =>
  problem(
    204,
    `The type \`${type}\` is not available on the console.`,
    "Use integers, booleans, string constants, enums, arrays, integer typed arrays, interfaces and classes.",
  );

export const generic = (): Problem =>
  problem(205, "Generic functions and classes are not supported.", "Write it for the one type.");

export const inheritance = (): Problem =>
  problem(
    206,
    "Inheritance is not supported.",
    "Hold the shared part in a field, or use one class with a `kind` field and a `switch`.",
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

export const dispatch = (member: string, found: string): Problem =>
  problem(
    209,
    `\`${member}\` would have to be chosen while the game runs, since this object may be ${found}.`,
    "Reach a method or accessor through its own class. Or use one class with a `kind` field, or a field that holds a function.",
  );

// Numbers and text

export const fraction = (what: string): Problem =>
  problem(
    301,
    `${what}, and the console's numbers are integers.`,
    "Use fixed point: keep values multiplied by 256, and shift right by 8 to draw them.",
  );

export const bareDivision = (): Problem =>
  problem(
    302,
    "`/` can give a fraction.",
    "Say how to round: `Math.floor(a / b)`, `Math.trunc(a / b)` or `(a / b) | 0`.",
  );

export const numberTooLarge = (text: string): Problem =>
  problem(303, `${text} is too large to be exact.`, "Keep numbers below 2^53.");

export const power = (): Problem =>
  problem(
    304,
    "A power needs constant operands and an integer result.",
    "Multiply, as in `x * x`, or use `1 << n` for a power of two.",
  );

export const builtString = (): Problem =>
  problem(
    305,
    "Building a string needs a heap.",
    "Make the template a whole argument of `print`, `println` or `console.log`. To choose between two, use `if` and two calls.",
  );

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
    `This needs ${expected}, but its value is of type ${found}.`,
    found === "string" && expected === "a number"
      ? "Take a character's code with `text.charCodeAt(i)`. Strings compare only with `===` and `!==`."
      : "Convert it yourself, with a comparison or a conditional such as `flag ? 1 : 0`.",
  );

// Language

export const closure = (captured: string): Problem =>
  problem(
    401,
    `This function uses \`${captured}\` from the code around it, so it is a closure, which needs a heap.`,
    "Pass what it needs as parameters, or keep that at the top level of the file.",
  );

export const asynchronous = (): Problem =>
  problem(
    402,
    "`async`, `await`, promises and generators are not supported.",
    "Keep the state in variables, and advance it a step in each `loop`.",
  );

export const exceptions = (): Problem =>
  problem(403, "The console has no exceptions.", "Return a value that reports the failure.");

export const spread = (): Problem =>
  problem(
    404,
    "Spread and rest (`...`) are not supported.",
    "List the values, pass an array, or copy with a loop.",
  );

export const reflection = (what: string): Problem =>
  problem(
    405,
    `${what} needs types or names at run time, and the console keeps none.`,
    "Use `for…of` over an array, a table of names, or a `kind` field.",
  );

export const varDeclaration = (): Problem =>
  problem(406, "`var` is not supported.", "Use `let` or `const`.");

export const notTopLevel = (what: string): Problem =>
  problem(407, `${what} must be declared at the top level.`, "Move it out, and give it a name.");

export const unsupportedBuiltin = (name: string, remedy: string): Problem =>
  problem(408, `\`${name}\` is not available on the console.`, remedy);

export const unsupportedSyntax = (what: string, remedy: string): Problem =>
  problem(409, `${what} is not supported.`, remedy);

export const valueOfFill = (): Problem =>
  unsupportedSyntax("Using the result of `fill`", "Call it in a statement of its own.");

export const notAValue = (what: string): Problem =>
  problem(
    410,
    `${what} cannot be used as a value.`,
    "Use it directly, or write a function that does and pass that.",
  );

export const readOnly = (name: string): Problem =>
  problem(411, `\`${name}\` cannot be assigned.`, "Keep your own variable instead.");

// Memory

export const resizing = (name: string): Problem =>
  problem(
    501,
    `\`${name}\` changes an array's length or makes a new array, which needs a heap.`,
    "Make an array of the largest size, and keep a count of the elements in use.",
  );

export const unknownLength = (): Problem =>
  problem(
    502,
    "An array's length must be known when compiling.",
    "Use a number or a `const` for the largest size, and keep a count of the elements in use.",
  );

export const badLength = (length: number, limit: number): Problem =>
  problem(503, `An array cannot have ${length} elements.`, `Use 0 to ${bytes(limit)}.`);

export const outlives = (lifetime: string, how: string): Problem =>
  problem(
    504,
    `An array or object that lasts only for ${lifetime} is ${how}.`,
    "Make it once at the top level, and change its contents here. For many, use `Array.from({ length: N }, () => …)`.",
  );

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

export const containsItself = (name: string): Problem =>
  problem(
    509,
    `Each \`${name}\` would contain another, so it has no fixed size.`,
    "Make the objects outside the class, and link them through a field. Types that meet in one variable or parameter count as one.",
  );

export const frameTooLarge = (name: string, used: number, limit: number): Problem =>
  problem(
    510,
    `The arrays and objects in \`${name}\` take ${bytes(used)} bytes of stack, and the console has ${bytes(limit)} bytes of RAM.`,
    "Use fewer or narrower elements. A table of constants that nothing writes takes no RAM.",
  );
