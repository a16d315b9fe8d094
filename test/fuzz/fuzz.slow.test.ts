import { expect, test } from "vitest";
import { needs } from "../support/tools.ts";
import { compare } from "./compare.ts";
import { fuzz } from "./fuzz.ts";

const COUNT = 200;

test(`${COUNT} random programs mean the same in JavaScript, the emulator and C++`, async (context) => {
  needs(context, "g++", "arm-none-eabi-g++");
  const outcomes = [];
  for await (const batch of fuzz(COUNT, 1, (at) => (at % 2 === 0 ? ["host", "arm"] : ["host"]))) {
    outcomes.push(...batch.outcomes);
  }
  expect(outcomes.filter(({ verdict }) => verdict === "failed")).toEqual([]);
  const agreed = outcomes.filter(({ verdict }) => verdict === "agreed");
  expect(agreed.length).toBeGreaterThan(0.9 * COUNT);
});

test("the comparison tells its verdicts apart", async (context) => {
  needs(context, "g++");
  const run = (code: string) => `let k = 1;\nexport function run(): void { ${code} }`;
  const programs = {
    agreed: run("console.log(k);"),
    faulted: run("console.log(1 % --k);"),
    refused: run("console.log(k / 2);"),
    // Plain JavaScript has no facade here, so it cannot agree.
    failed: `import { gb } from "gamebuino-ts";\n${run("console.log(gb.frameCount);")}`,
  };
  const outcomes = await compare(Object.values(programs), ["host"]);
  expect(Object.fromEntries(outcomes.map(({ verdict, program }) => [verdict, program]))).toEqual(
    programs,
  );
});
