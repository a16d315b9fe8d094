import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../../codegen/index.ts";
import { runOn } from "../../../emulator/backends/index.ts";
import { inputsOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";
import { temporaryFolder } from "../../support/workspace.ts";

// The last text fits only if the first sixteen have been freed.
const MAIN = `
const texts = Array.from({ length: 16 }, () => "");
texts.length = 0;
for (let i = 0; i < 60; i++) {
  if (i > 16) texts.length = 0;
  texts.push("x".repeat(i < 16 ? 620 : i === 59 ? 2400 : 10));
}
console.log(texts[0].length);
export function loop(): void {}
`;

test("the cell that a list has outgrown keeps nothing alive", async (context) => {
  const entry = join(temporaryFolder({ "main.ts": MAIN }), "main.ts");
  const { game } = compile(entry, { poolBytes: 12_288 });
  expect((await runOn("emulator", game, inputsOf(1))).log).toBe("2400\n");
  needs(context, "arm-none-eabi-g++");
  expect((await runOn("arm", game, inputsOf(1))).log).toBe("2400\n");
});
