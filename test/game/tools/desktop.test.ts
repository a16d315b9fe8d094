import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import hook from "../../../game/tools/desktop.ts";
import { readPattern } from "../../../game/tools/formats/read.ts";
import { writeRle } from "../../../game/tools/formats/write.ts";
import { advance } from "../../../game/tools/advance.ts";
import { patternOf, sceneOf } from "../../../game/tools/scene.ts";
import { Slots } from "../../../game/tools/slots.ts";
import { WORLDS } from "../../../game/tools/world.ts";
import { Player } from "../support/player.ts";
import { open } from "../support/script.ts";
import { anyBoard, anyBoardOf, fixture } from "./support.ts";

const powerOn = (inputs) => new Player(inputs).console;

const paste = (text) => hook.open.read({ name: "", bytes: Buffer.from(text) });
const drop = (name) => hook.open.read({ name, bytes: readFileSync(fixture("files", name)) });

/** The board after those words. */
function copied(game, ...words) {
  game.send(...words, ...hook.copy.request);
  return readPattern(hook.copy.text(game.log)).pattern;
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
  advance(scene, 49);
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

test.for(WORLDS)("strokes draw and erase in the world of $name", ({ width, height }) => {
  const game = powerOn().send(...paste(`x = 0, y = 0, rule = Life:T${width},${height}\n!`).words);
  const stroke = (fromRight, secondary) =>
    hook.draw.words({
      points: fromRight.map((count) => ({ x: width - count, y: height - 1 })),
      first: true,
      secondary,
      startColor: 0,
      screenWidth: width,
    });
  game.send(...stroke([4, 3, 2, 1], false)).run(5);
  expect(copied(game, ...stroke([3], true))).toMatchObject({
    cells: ["O.OO"],
    position: [width - 4, height - 1],
  });
});

test("a pattern that fits only turned is turned", () => {
  const { words, note } = paste("2o$o148$o!");
  expect(note).toMatch(/in the wide world. It was turned/);
  expect(copied(powerOn().run(1), ...words).cells).toEqual([
    `O${".".repeat(147)}OO`,
    `${".".repeat(149)}O`,
  ]);
});

test.for(WORLDS)(
  "in $name, the game loads what put stores, and get reads what it saves",
  (world) => {
    const [stored, drawn] = fc.sample(anyBoardOf(world), { seed: 5, numRuns: 2 });
    const slots = new Slots("SAVE.SAV");
    slots.put(1, sceneOf(stored), false);
    const life = new Player({ save: slots.toBytes() }).play(`${open("slots")} A 5`);
    expect(copied(life.console)).toMatchObject(stored);

    life.console.send(...paste(writeRle(drawn)).words);
    life.play(`${open("slots", "slots")} RIGHT DOWN A 5`);
    const saved = new Slots("SAVE.SAV", life.console.save);
    expect([1, 2].map((slot) => patternOf(saved.get(slot)))).toEqual([stored, drawn]);
  },
);

test("a log with no board is reported", () => {
  expect(() => hook.copy.text("")).toThrow("did not give its board");
});

test("the hook needs nothing from Node", () => {
  const entryPoints = [packagePath("game/tools/desktop.ts")];
  const { errors } = buildSync({ entryPoints, bundle: true, platform: "browser", write: false });
  expect(errors).toEqual([]);
});
