import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { temporaryFolder } from "../../support/workspace.ts";
import { timed, times } from "./timing.ts";

function secondsForHoppers(copies: number) {
  const imports = times(copies, (i) => `import * as g${i} from "./${i}/main.ts";`);
  const calls = times(copies, (i) => `g${i}.setup(); g${i}.loop();`);
  const folder = temporaryFolder({ "main.ts": `${imports} export function loop() { ${calls} }` });
  for (let i = 0; i < copies; i++)
    cpSync(packagePath("examples", "hopper"), join(folder, `${i}`), { recursive: true });
  const { codes, seconds } = timed(folder);
  expect(codes).toEqual([]);
  return seconds;
}

test("ten times a game compiles in about ten times the time", () => {
  // The first run also parses the library.
  const [, ...small] = [1, 1, 1, 1].map(secondsForHoppers);
  const large = Math.min(...[10, 10].map(secondsForHoppers));
  const mean = small.reduce((a, b) => a + b) / small.length;
  expect(large / mean).toBeLessThan(15);
});
