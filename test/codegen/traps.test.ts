// Each trap is a program whose obvious C++ fails to build, or gives another value than JavaScript.
// Its second line holds the value of `probe()`. A third line `// may-refuse` also allows a
// diagnostic or a fault.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../common/package-root.ts";
import { runOn } from "../../emulator/backends/index.ts";
import { inputsOf } from "../support/run-inputs.ts";
import { needs } from "../support/tools.ts";
import { compileFiles } from "../support/compile-files.ts";

const FOLDER = packagePath("test", "fixtures", "traps");
const ENTRY = `import { probe } from "./trap.ts";
export function loop(): void {
  console.log(probe());
}
`;

/** What becomes of the traps that may be refused: a part of the diagnostic, or of the fault. */
const STOPPED = {
  "clamped-array-store.ts": { line: 5, refusal: "Uint8ClampedArray" },
  "negative-zero.ts": { line: 6, refusal: "1 / n" },
  "divide-by-zero.ts": { line: 10, fault: "division by zero" },
  "index-out-of-range.ts": { line: 11, fault: "index -1" },
  "product-beyond-2-53.ts": { line: 6, fault: "2^53" },
  "uncoerced-overflow.ts": { line: 9, fault: "2700000003" },
};

const traps = readdirSync(FOLDER).map((name) => {
  const text = readFileSync(join(FOLDER, name), "utf8");
  const [, expected, mark] = text.split("\n");
  return { name, text, log: `${expected.split(" ")[2]}\n`, mayRefuse: mark === "// may-refuse" };
});

const compileTrap = (text: string) => compileFiles({ "main.ts": ENTRY, "trap.ts": text });

test("all 30 traps are here", () => {
  expect(traps).toHaveLength(30);
});

describe.each(traps.filter(({ mayRefuse }) => !mayRefuse))("$name", ({ text, log }) => {
  test.for([
    ["emulator", []],
    ["host", ["g++"]],
    ["arm", ["arm-none-eabi-g++"]],
  ] as const)("on %s", async ([on, tools], context) => {
    needs(context, ...tools);
    const { game, diagnostics } = compileTrap(text);
    expect(diagnostics).toEqual([]);
    const run = await runOn(on, game!, inputsOf(1));
    expect(run).toMatchObject({ log, warnings: "", failure: undefined });
  });
});

test.each(traps.filter(({ mayRefuse }) => mayRefuse))(
  "$name is stopped",
  async ({ name, text }) => {
    const { line, refusal, fault } = STOPPED[name];
    const { game, diagnostics } = compileTrap(text);
    const stop = game ? (await runOn("emulator", game, inputsOf(1))).failure : diagnostics[0];
    expect(game === undefined).toBe(refusal !== undefined);
    expect(stop.message).toContain(refusal ?? fault);
    expect(stop.location).toMatchObject({ file: expect.stringMatching(/trap\.ts$/), line });
  },
);
