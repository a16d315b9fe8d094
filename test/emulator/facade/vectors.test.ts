import { readdirSync, readFileSync } from "node:fs";
import * as facade from "gamebuino-ts";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { HeadlessConsole } from "../../../emulator/console/index.ts";
import { sampleButtons } from "../../../emulator/facade/buttons.ts";
import { drawPopup } from "../../../emulator/facade/gui.ts";
import { ageTones } from "../../../emulator/facade/sound.ts";
import { withElementBytes } from "../../../emulator/facade/storage.ts";
import { Fault } from "../../../common/fault.ts";

const { gb, Image, toColorIndex } = facade;
const folder = packagePath("test/fixtures/vectors");
const topics = readdirSync(folder).map((name) =>
  JSON.parse(readFileSync(`${folder}/${name}`, "utf8")),
);

const HOME = 7;
const usesHome = ({ calls, eachFrame = [] }) =>
  [...calls, ...eachFrame].some(([name, button]) => name.startsWith("buttons.") && button === HOME);

/** Plays a case. Its frames end in the middle of a list of calls, so it drives the machine itself. */
function play(topic, vector) {
  const device = new HeadlessConsole(() => ({ loop() {} }), {
    card: vector.card ?? false,
    name: "GameOfLife",
  });
  device.step();
  const imageData = (name) => {
    const { data, type } = topic.images[name];
    return withElementBytes(data, type === "uint8" ? 1 : 2);
  };
  const images = Object.fromEntries(
    Object.keys(topic.images ?? {}).map((name) => [name, new Image(imageData(name))]),
  );
  const assets = {
    index: toColorIndex,
    mode: (name) => facade.ColorMode[name],
    font: (name) => topic.fonts[name],
    bitmap: (name) => topic.bitmaps[name],
    palette: (name) => topic.palettes[name],
    image: (name) => images[name],
    imageData,
    bytes: (bytes) => bytes,
    defaults: (name) =>
      topic.saveDefaults[name].map(({ type, bytes, ...rest }) => ({
        ...rest,
        type: type === "int" ? facade.SAVETYPE_INT : facade.SAVETYPE_BLOB,
        data: bytes,
      })),
  };
  const special = {
    nextFrame(mask) {
      drawPopup();
      ageTones();
      device.machine.frameCount++;
      sampleButtons(mask);
    },
    random: facade.random,
    randomSeed: facade.randomSeed,
    frameMillis: () => device.frameMillis,
    setColorRgb: (...channels) => gb.display.setColor(...channels),
    readBuffer: (index) => gb.display.buffer[index],
    writeBuffer: (index, value) => void (gb.display.buffer[index] = value),
    getPixelIndex: (x, y) => facade.fromColorIndex(gb.display.getPixelIndex(x, y)),
    "save.setBlob": (block, bytes) => gb.save.set(block, bytes),
    "save.getBlob"(block, size) {
      const buffer = new Uint8Array(size).fill(238);
      return { found: gb.save.get(block, buffer), bytes: [...buffer] };
    },
  };

  function call([name, ...given]) {
    const args = given.map((arg) =>
      typeof arg === "object" ? assets[Object.keys(arg)[0]](Object.values(arg)[0]) : arg,
    );
    if (special[name]) return special[name](...args);
    const [part, member] = name.includes(".") ? name.split(".") : ["display", name];
    const target = part === "gb" ? gb : part === "image" ? args.shift() : gb[part];
    return typeof target[member] === "function" ? target[member](...args) : target[member];
  }
  const results = (calls) => calls.map(call).filter((result) => result !== undefined);

  const returns = results(vector.calls);
  const frameReturns = vector.frames?.map((mask) => {
    special.nextFrame(mask);
    return results(vector.eachFrame ?? []);
  });
  return {
    returns,
    frameReturns,
    hash: device.hash,
    lights: [...device.lights],
    file: device.save && Buffer.from(device.save).toString("hex"),
  };
}

describe.each(topics)("the real library's $topic", (topic) => {
  const cases = topic.cases.filter((vector) => !usesHome(vector));

  test(`${cases.length} cases`, () => {
    for (const vector of cases) {
      if (vector.halts) {
        expect(() => play(topic, { ...vector, calls: vector.calls.slice(0, -1) })).not.toThrow();
        expect.soft(() => play(topic, vector), vector.name).toThrow(Fault);
        continue;
      }
      const actual = play(topic, vector);
      for (const field of Object.keys(actual).filter((key) => key in vector)) {
        expect.soft(actual[field], `${vector.name}: ${field}`).toEqual(vector[field]);
      }
    }
  });
});

test("only the cases about HOME are left out", () => {
  const left = topics.flatMap(({ cases }) => cases.filter(usesHome).map(({ name }) => name));
  expect(left).toMatchInlineSnapshot(`
    [
      "HOME up to its release",
      "MENU with HOME hides both",
      "bit order",
    ]
  `);
});

test("the named colours and indexes are the library's", () => {
  const { colors, indexes } = topics.find(({ topic }) => topic === "colors");
  for (const name of Object.keys(colors)) {
    expect(facade[name.toUpperCase()]).toBe(colors[name]);
    expect(facade[`INDEX_${name.toUpperCase()}`]).toBe(toColorIndex(indexes[name]));
  }
});
