import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { compileFirmware } from "../../../arduino/driver/compile-firmware.ts";
import { checkFit, readCompiled, readFirmware } from "../../../arduino/driver/firmware-file.ts";
import { safeName } from "../../../arduino/driver/sketch-name.ts";
import { sketchWarnings } from "../../../arduino/driver/warnings.ts";
import { planFirmware } from "../../../cli/device/build-firmware.ts";
import { arduinoMachine, firmwareFiles } from "../../support/arduino-machine.ts";
import { temporaryFolder } from "../../support/workspace.ts";

let warnings;
beforeEach(() => {
  warnings = [];
  const spy = vi.spyOn(console, "error").mockImplementation((text) => warnings.push(text));
  return () => spy.mockRestore();
});

function gameBuild() {
  const root = temporaryFolder({ "Game/Game.ino": "" });
  return { sketchFolder: join(root, "Game"), outputFolder: join(root, "out") };
}

const firmwareFrom = (name, bytes) => readFirmware(join(temporaryFolder({ [name]: bytes }), name));

test("the cache is cleared at first, and when the library's configuration comes or goes", async () => {
  const machine = arduinoMachine();
  const build = gameBuild();
  const config = join(build.sketchFolder, "config-gamebuino.h");
  const keep = () => {};
  for (const change of [keep, keep, () => writeFileSync(config, ""), keep, () => rmSync(config)]) {
    change();
    await compileFirmware(build);
  }
  const cleaned = machine.calls().map((call) => call.includes("--clean"));
  expect(cleaned).toEqual([true, false, true, false, true]);
});

test("arduino-cli, which empties its build path, gets a folder inside the user's", () => {
  const project = { sketchFolder: "/p/arduino/Game", buildFolder: "/p/build" };
  expect(planFirmware(project, { buildPath: "/home/me" }).buildPath).toBe("/home/me/gbts-Game");
});

test("the compiler's warnings and another library version are passed on", async () => {
  arduinoMachine({ compilerWarning: "warning: odd", libraries: { "Gamebuino META": "1.2.0" } });
  await compileFirmware(gameBuild());
  expect(warnings.join("\n")).toMatch(/warning: odd\n.*Gamebuino META 1\.2\.0/);
});

test("only the sketch's warnings are shown, each with its context", () => {
  const library = (file) => [
    `In file included from /lib/Gamebuino_META/src/Gamebuino-Meta.h:41,`,
    `                 from /home/me/Game/Game.ino:3:`,
    `${file}: In member function 'void Image::drawPixel(int16_t)':`,
    `${file}:9:5: warning: unused variable 'x' [-Wunused-variable]`,
    "    9 |   int x;",
    "      |       ^",
    `${file}:2:1: note: declared here`,
    "In file included from /home/me/Game/Game.ino:3:",
    "/cmsis/usb.h:1782:16: note: declared here too",
  ];
  const own = [
    "In function 'void game::step()',",
    "    inlined from 'void loop()' at /home/me/Game/Game.ino:9:7:",
    "/home/me/Game/Game.ino:4:3: warning: array subscript 8 is outside array bounds",
    "    4 |   a[8] = 1;",
    "In file included from /home/me/Game/Game.ino:3:",
    "/lib/src/Image.h:2:1: note: while referencing 'a'",
    "/tmp/build/sketch/gbts.h:7:1: warning: odd",
  ];
  const others = [library("/lib/src/Image.h"), library("C:\\lib\\src\\Save.cpp")];
  const output = [...others[0], ...own, ...others[1]].join("\r\n");
  expect(sketchWarnings(output, "/home/me/Game")).toBe(own.join("\n"));
  expect(sketchWarnings(others.flat().join("\n"), "/home/me/Game")).toBe("");
});

test("a new game's name avoids the lengths that the library mishandles", () => {
  const names = ["Pong", "Snake", "Hopper", "Asteroids"];
  expect(names.map(safeName)).toEqual(["Pong", "SnakeGB", "Hopper", "AsteroidsGB"]);
});

test("without a readable ELF file, the RAM is estimated from the game's", async () => {
  arduinoMachine({ output: { bin: firmwareFiles().bin, elf: "?" } });
  expect(readCompiled(await compileFirmware(gameBuild()), 5000).staticRam).toBe(11_900);
  expect(warnings).toEqual([expect.stringContaining("is an estimate")]);
});

test("flash and RAM are checked to the byte", () => {
  expect(checkFit({ flash: 245_760, staticRam: 18_844 })).toContain("245760 of 245760");
  expect(warnings).toEqual([]);
  expect(checkFit({ flash: 1, staticRam: 19_868 })).toContain("19868 of 19868");
  expect(warnings).toEqual([expect.stringContaining("0 bytes of RAM to spare")]);
  expect(() => checkFit({ flash: 245_761 })).toThrow("flash, 1 more than");
  expect(() => checkFit({ flash: 1, staticRam: 19_869 })).toThrow("RAM, 1 more than");
});

test("an ELF file gives the same .bin, and its RAM", () => {
  const { bin, elf } = firmwareFiles({ ram: 9000 });
  const firmware = firmwareFrom("a.elf", elf);
  expect(Buffer.from(firmware.bin)).toEqual(bin);
  expect(firmware).toMatchObject({ flash: bin.length, staticRam: 9000 });
  expect(firmwareFrom("A.BIN", bin)).toEqual({ bin, flash: bin.length });
  expect(warnings).toEqual([]);
});

test("what is no firmware is refused, and a doubtful .bin is warned of", () => {
  expect(() => firmwareFrom("a.bin", "")).toThrow("is empty");
  expect(() => firmwareFrom("a.hex", ":10400000")).toThrow("neither a .bin nor an ELF");
  const tooLarge = firmwareFiles({ flash: 245_764 }).elf;
  expect(() => firmwareFrom("a.elf", tooLarge)).toThrow("not linked for the console's flash");
  firmwareFrom("a.bin", "<html>Not found</html>");
  expect(warnings).toEqual([expect.stringContaining("does not begin as a META firmware")]);
});
