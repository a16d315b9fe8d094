import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { startImported } from "../../../emulator/testing.ts";
import * as life from "../../../game/main.ts";
import { goTo, Screen } from "../../../game/screens/navigation.ts";
import hook from "../../../game/tools/desktop.ts";
import { readPattern } from "../../../game/tools/formats/read.ts";
import { writeRle } from "../../../game/tools/formats/write.ts";
import { advance } from "../../../game/tools/advance.ts";
import { patternOf, sceneOf } from "../../../game/tools/scene.ts";
import { Slots } from "../../../game/tools/slots.ts";
import { SMALL_WORLD } from "../../../game/tools/world.ts";
import { anyBoardOf, fixture } from "./support.ts";

const anyBoard = anyBoardOf(SMALL_WORLD).filter(({ edges }) => edges !== "absorbing");

const powerOn = (inputs) => startImported(life, { name: "GameOfLife", ...inputs });

const paste = (text) => hook.open.read({ name: "", bytes: Buffer.from(text) });
const drop = (name) => hook.open.read({ name, bytes: readFileSync(fixture("files", name)) });

/** The board after those words. An imported game logs to Node's own console. */
function copied(game, ...words) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  game.send(...words, ...hook.copy.request);
  const text = log.mock.calls.join("\n");
  log.mockRestore();
  return readPattern(hook.copy.text(text)).pattern;
}

test("any pasted board is copied out again as it went in", () => {
  const game = powerOn().run(3);
  const property = fc.property(anyBoard, (board) => {
    expect(copied(game, ...paste(writeRle(board)).words)).toMatchObject(board);
  });
  fc.assert(property, { seed: 4, numRuns: 20 });
});

test("a dropped pattern runs", () => {
  const { words, note } = drop("walls-position.rle");
  expect(note).toBe("Loaded walls-position.rle: 36 cells, B3/S23, between walls.");
  const scene = sceneOf(readPattern(readFileSync(fixture("files", "walls-position.rle"))).pattern);
  advance(scene, 50);
  expect(
    copied(
      powerOn()
        .send(...words)
        .run(49),
    ),
  ).toMatchObject(patternOf(scene));
});

test("a warning is passed on, and a bad file sends nothing", () => {
  expect(drop("other-torus.rle").note).toContain("T31,20");
  expect(drop("far-apart-106.lif")).toEqual({ error: expect.stringContaining("2000001") });
});

test("strokes draw and erase", () => {
  const game = powerOn().send(...paste("x = 0, y = 0\n!").words);
  const stroke = (xs, secondary) =>
    hook.draw.words({
      points: xs.map((x) => ({ x, y: 63 })),
      first: true,
      secondary,
      startColor: 0,
      screenWidth: 80,
    });
  game.send(...stroke([76, 77, 78, 79], false)).run(5);
  expect(copied(game, ...stroke([77], true))).toMatchObject({
    cells: ["O.OO"],
    position: [76, 63],
  });
});

test("the game loads what put stores, and get reads what the game saves", () => {
  const [stored, drawn] = fc.sample(anyBoard, { seed: 5, numRuns: 2 });
  const slots = new Slots("SAVE.SAV");
  slots.put(1, sceneOf(stored), false);
  const game = powerOn({ save: slots.toBytes() });
  goTo(Screen.Slots);
  expect(copied(game.run(1).press("A"))).toMatchObject(stored);

  paste(writeRle(drawn)).words.forEach(life.receive);
  goTo(Screen.Slots);
  game.run(1).press("RIGHT").press("DOWN").press("A");
  const saved = new Slots("SAVE.SAV", game.save);
  expect([1, 2].map((slot) => patternOf(saved.get(slot)))).toEqual([stored, drawn]);
});

test("a log with no board is reported", () => {
  expect(() => hook.copy.text("")).toThrow("did not give its board");
});

test("the hook needs nothing from Node", () => {
  const entryPoints = [packagePath("game/tools/desktop.ts")];
  const { errors } = buildSync({ entryPoints, bundle: true, platform: "browser", write: false });
  expect(errors).toEqual([]);
});
