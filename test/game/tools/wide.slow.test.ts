// The wide world against Golly: the engine alone, and the whole game in TypeScript and in C++.

import { describe, expect, test } from "vitest";
import { compile } from "../../../codegen/index.ts";
import { packagePath } from "../../../common/package-root.ts";
import { prepare, record } from "../../../emulator/backends/index.ts";
import { DEFAULT_START } from "../../../emulator/inputs.ts";
import hook from "../../../game/tools/desktop.ts";
import { readPattern } from "../../../game/tools/formats/read.ts";
import { writeRle } from "../../../game/tools/formats/write.ts";
import { drawRows, gridRows } from "../../../game/tools/pattern.ts";
import { needs } from "../../support/tools.ts";
import { seededRandom } from "../support/reference.ts";
import { golly } from "./golly.ts";
import { after } from "./support.ts";

const { game } = compile(packagePath("game", "main.ts"));
const backends = {};
const backend = async (on) => (backends[on] ??= (await prepare(on, game!, "GameOfLife")).backend);

const boardIn = (text) => gridRows(readPattern(text).pattern).join("\n");

const RUNS = [
  ["B3/S23", [1, 2, 100, 1000]],
  ["B36/S23", [1, 200]],
  ["B3678/S34678", [1, 50]],
  ["B1257/S0468", [1, 50]],
].flatMap(([rule, generations], index) =>
  ["T", "P"].map((edges) => {
    const random = seededRandom(index + 1);
    const rows = drawRows([160, 128], () => random() < 0.4);
    const laws = `${rule}:${edges}160,128`;
    return {
      laws,
      generations,
      rle: writeRle(readPattern(`!Rule: ${laws}\n${rows.join("\n")}`).pattern),
    };
  }),
);

describe.for(RUNS)("a full board under $laws", ({ rle, generations }) => {
  let boards;
  const gollys = () => (boards ??= generations.map((count) => boardIn(golly(rle, count))));

  test("runs on the engine as in Golly", (context) => {
    needs(context, "bgolly");
    const { pattern } = readPattern(rle);
    expect(generations.map((count) => gridRows(after(pattern, count)).join("\n"))).toEqual(
      gollys(),
    );
  });

  test.for(["emulator", "host"])("runs in the game on %s as in Golly", async (on, context) => {
    needs(context, "bgolly", "g++");
    // Frame 1 takes the board in and holds it, so frame g + 2 begins with generation g.
    const messages = [
      { frame: 1, words: hook.open.read({ name: "", bytes: Buffer.from(rle) }).words },
      ...generations.map((count) => ({ frame: count + 2, words: hook.copy.request })),
    ];
    const buttons = new Uint8Array(messages.at(-1).frame);
    const { frames, failure } = await record(await backend(on), {
      ...DEFAULT_START,
      buttons,
      messages,
    });
    expect(failure).toBeUndefined();
    expect(generations.map((count) => boardIn(hook.copy.text(frames[count + 1].log)))).toEqual(
      gollys(),
    );
  });
});
