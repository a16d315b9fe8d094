import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { decodeBmp } from "../../arduino/driver/art/bmp.ts";
import { defaultIcon, defaultTitleScreen } from "../../arduino/driver/art/default-art.ts";
import { ICON, readArt, TITLE_SCREEN } from "../../arduino/driver/art/read-art.ts";
import { packagePath } from "../../common/package-root.ts";
import { RED } from "../../emulator/facade/index.ts";
import { toRgb } from "../../emulator/pictures/pixels.ts";
import { arduinoMachine, firmwareFiles } from "../support/arduino-machine.ts";
import { dotGame, dotProject } from "../support/dot-project.ts";
import { gbts, temporaryFolder } from "../support/workspace.ts";

const { bin } = firmwareFiles();
const pictureAt = (...path) => decodeBmp(readFileSync(join(...path)));

test("a game gets its SD folder and a zip of it, with pictures drawn from its name and screen", () => {
  arduinoMachine({ ports: [] });
  // The dot is red only if A has been pressed.
  const main = `import { BUTTON_A, BLUE } from "gamebuino-ts"; let color = BLUE;
    ${dotGame({ more: "if (gb.buttons.pressed(BUTTON_A)) color = RED;" }).replace("ROW, RED", "ROW, color")}`;
  const cwd = dotProject({}, { "main.ts": main });
  expect(gbts(["package"], { cwd }).status).toBe(0);
  const card = join(cwd, "build", "sd");
  const names = ["DotGame.bin", "ICON.BMP", "TITLESCREEN.BMP"];
  expect(readdirSync(join(card, "DotGame"))).toEqual(names);
  expect(readFileSync(join(card, "DotGame", "DotGame.bin"))).toEqual(bin);
  const zipped = unzipSync(readFileSync(join(card, "DotGame.zip")));
  for (const name of names) {
    expect(Buffer.from(zipped[`DotGame/${name}`])).toEqual(
      readFileSync(join(card, "DotGame", name)),
    );
  }
  expect(pictureAt(card, "DotGame", "ICON.BMP")).toEqual(defaultIcon("DotGame"));
  const title = pictureAt(card, "DotGame", "TITLESCREEN.BMP");
  expect(title).toMatchObject({ width: 80, height: 64 });
  expect(title.pixels[7 * 80 + 24]).toEqual(toRgb(RED));
});

test("--firmware needs no arduino-cli, Life brings its pictures, and a save on the card stays", () => {
  const cwd = temporaryFolder({ "Other.ino.bin": bin, "card/GameOfLife/SAVE.SAV": "mine" });
  const env = { ...process.env, GBTS_ARDUINO_CLI: join(cwd, "absent") };
  const args = ["package", "--firmware", "Other.ino.bin", "--out", "card"];
  const { status, stderr } = gbts(args, { cwd, env });
  expect(status).toBe(0);
  expect(stderr).toContain("was built as Other");
  const [folder, art] = [join(cwd, "card", "GameOfLife"), packagePath("game", "art")];
  expect(readFileSync(join(folder, "GameOfLife.bin"))).toEqual(bin);
  expect(pictureAt(folder, "ICON.BMP")).toEqual(readArt(art, ICON));
  expect(pictureAt(folder, "TITLESCREEN.BMP")).toEqual(readArt(art, TITLE_SCREEN));
  expect(readFileSync(join(folder, "SAVE.SAV"), "utf8")).toBe("mine");
});

test("an art folder with no picture is refused before anything is written", () => {
  const cwd = dotProject({ art: "art" }, { "art/title.jpg": "", "a.bin": bin });
  const { status, stderr } = gbts(["package", "--firmware", "a.bin"], { cwd });
  expect(status).toBe(1);
  expect(stderr).toContain("no icon.png or titlescreen.png");
  expect(existsSync(join(cwd, "build"))).toBe(false);
});

test.for([
  "Pong",
  "my-first-game-2",
  "W".repeat(36),
  "AbAbAbAbAbAbAbAbAbAbAbAbAbAbAbAbAbAb",
  "____",
])("the name %s stays clear of the title screen's frame and of its A button", (name) => {
  const { pixels } = defaultTitleScreen(name, new Uint16Array(80 * 64));
  const lit = pixels.flatMap(([red], index) => (red ? [[index % 80, Math.floor(index / 80)]] : []));
  expect(lit.length).toBeGreaterThan(20);
  expect(lit.filter(([x, y]) => x < 2 || x > 77 || y < 2 || y > 54)).toEqual([]);
});
