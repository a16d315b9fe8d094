import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readPattern } from "../../../game/tools/formats/read.ts";
import { writeRle } from "../../../game/tools/formats/write.ts";
import { staysInside } from "../../../game/tools/pattern.ts";
import { PatternError } from "../../../game/tools/pattern-error.ts";
import { fixture, refusalOf } from "./support.ts";

const FILES = ["files", "reported"].flatMap((folder) =>
  readdirSync(fixture(folder))
    .sort()
    .map((name) => readFileSync(fixture(folder, name), "latin1")),
);
const TOKENS = [
  ..."0 1 9 80 4294967296 99999999999999999999 - $ ! b o A F . * O # , : = / y z _ ``` [code] [/code]".split(
    " ",
  ),
  ...[
    "\n",
    "\r",
    " ",
    "\0",
    "\x1B[2J",
    "\xFF\xFE",
    "\x1F\x8B",
    "#N ",
    "#P ",
    "#R ",
    "[M2]\n",
    "#Life 1.06\n",
    "x = 1, y = 1",
    ":T80,64",
    ":P160,128",
    "xq4_",
    '{"cells":',
  ],
];

const insertion = fc.oneof(
  fc.constantFrom(...TOKENS),
  fc.constantFrom(...FILES),
  fc.string({ unit: "binary-ascii", maxLength: 3 }),
  fc.constant(""),
);
const mutant = fc
  .tuple(
    fc.constantFrom(...FILES),
    fc.array(fc.tuple(fc.nat(999), fc.nat(6), insertion), { minLength: 1, maxLength: 4 }),
  )
  .map(([file, edits]) =>
    edits.reduce((text, [place, cut, added]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at + cut);
    }, file),
  );
const soup = fc
  .array(fc.constantFrom(...TOKENS), { maxLength: 20 })
  .map((tokens) => tokens.join(""));
const anyFile = fc.oneof(
  {
    arbitrary: fc.oneof(mutant, mutant, soup).map((text) => Buffer.from(text, "latin1")),
    weight: 9,
  },
  { arbitrary: fc.uint8Array(), weight: 1 },
);

test("any bytes give a sound pattern that survives writing, or a one-line refusal", () => {
  const outcomes = new Set();
  const property = fc.property(anyFile, (bytes) => {
    const error = refusalOf(bytes);
    if (error) {
      if (!(error instanceof PatternError)) throw error;
      outcomes.add(error.problem);
      return /^\P{Cc}{20,300}$/u.test(error.message);
    }
    const { pattern, format, warnings } = readPattern(bytes);
    outcomes.add(format);
    const { cells, rule, name, edges } = pattern;
    expect(readPattern(writeRle(pattern)).pattern).toMatchObject({ cells, rule, name, edges });
    return staysInside(pattern) && !/\p{Cc}/u.test(warnings.join());
  });
  fc.assert(property, { seed: 1970, numRuns: 20_000 });
  expect([...outcomes].sort().join(" ")).toBe(
    "apgcode cells dblife empty json life105 life106 macrocell mcell not-a-pattern rle rule run-count syntax too-large",
  );
});
