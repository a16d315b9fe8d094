// The fuzzer's own parts. A fuzzer that could not fail would prove nothing.
import fc from "fast-check";
import { expect, test } from "vitest";
import { needs } from "../support/tools.ts";
import { compare } from "./compare.ts";
import { FAMILY_NAMES } from "./generator/families/index.ts";
import { programs } from "./generator/program.ts";
import { runPlain } from "./plain.ts";
import { reduce } from "./reduce.ts";
import { typeErrorsOf } from "./type-errors.ts";

test("the programs of every family are strict TypeScript, and run to their end", () => {
  const all = FAMILY_NAMES.flatMap((name) => fc.sample(programs([name]), { seed: 1, numRuns: 4 }));
  expect(typeErrorsOf(all).flat()).toEqual([]);
  const runs = all.map((program) => runPlain(program)!);
  expect(runs.filter(({ thrown, mishaps }) => thrown && mishaps.length === 0)).toEqual([]);
});

const programOf = (code: string) => `let k = 1;\nexport function run(): void { ${code} }`;

test("the comparison tells its verdicts apart", async (context) => {
  needs(context, "g++");
  const cases = [
    ["console.log(k);", "agreed"],
    ["console.log(1 % /* risk: v !== 0 */ (--k));", "faulted"],
    ["console.log(1 % --k);", "failed", /^false fault/],
    ["/* risk here: v < 0 */ (k--);\nconsole.log(1 % k);", "failed", /^false fault/],
    ["try { k++; } catch {}", "refused"],
    ["for (;;) console.log(k);", "skipped"],
    // To the reference, a mark is code.
    [
      "console.log(/* risk: k++ */ (k), k);",
      "failed",
      /^emulator: it logs `1 1` where JavaScript logs `1 2`/,
    ],
  ] as const;
  const outcomes = await compare(
    cases.map(([code]) => programOf(code)),
    ["host"],
  );
  expect(outcomes.map(({ verdict }) => verdict)).toEqual(cases.map(([, verdict]) => verdict));
  outcomes.forEach(({ detail = "" }, at) => expect(detail).toMatch(cases[at][2] ?? ""));
});

test("a program shrinks to what makes it go wrong", async () => {
  const [outcome] = await compare(
    [
      programOf(
        "for (let i = 0; i < 3; i++) { k += i * 7; if (k > 2) { try { k++; } catch {} } } console.log(k);",
      ),
    ],
    [],
  );
  expect((await reduce(outcome)).program.replace(/\s+/g, "")).toBe(
    "exportfunctionrun():void{try{}catch{}}",
  );
});
