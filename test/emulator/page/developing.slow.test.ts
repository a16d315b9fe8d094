import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_START } from "../../../emulator/inputs.ts";
import { formatRecording } from "../../../emulator/recording/index.ts";
import { needs } from "../../support/tools.ts";
import { gbts } from "../../support/workspace.ts";
import { copyOfGame, eventually, play } from "./browser.ts";

test("an edit reloads the game in the same place, and shows in the sketch", async (context) => {
  const { entry, edit } = copyOfGame();
  const tab = await play(context, entry);
  await tab.letPass(1);
  await tab.press("ArrowLeft");
  await tab.letPass(5);
  const frame = await tab.pause();
  expect(await tab.pixel(39, 32)).toBe("ff0000");

  edit("ink.ts", "0xf800", "0x07e0");
  await eventually(() => tab.pixel(39, 32)).toBe("00ff00");
  await eventually(() => tab.frame()).toBe(frame);
  await tab.expectHeadlessFrame(entry);

  await tab.click("Sketch");
  await eventually(() => tab.text("#hunks .removed")).toMatch(/0xf800/i);
  expect(await tab.text("#hunks .added")).toMatch(/0x0?7e0/i);
  // A comment changes the sketch alone.
  edit("ink.ts", "0x07e0 as Color;", "0x07e0 as Color; // Green.");
  await eventually(() => tab.text("#sketch")).toContain("// Green.");
  await tab.page.getByLabel("Go to a part").selectOption("main.ts");
  const topLine = (listing) =>
    [...listing.children].find((line) => line.offsetTop >= listing.scrollTop).textContent;
  expect(await tab.page.$eval("#sketch", topLine)).toContain("=== main.ts");
  await tab.click("Memory");
  expect(await tab.text("#memory")).toMatch(/of 10,240 bytes.*presses/);

  await tab.click("Settings");
  await tab.page.getByLabel("Replay the input so far").uncheck();
  edit("ink.ts", "0x07e0", "0x001f");
  await eventually(() => tab.frame()).toBe(0);
});

test("errors, faults and endless loops show their line, and clear when fixed", async (context) => {
  const { entry, edit } = copyOfGame();
  edit("main.ts", "let x = 40;", 'let x: number = "<i>";');
  const tab = await play(context, entry);
  const problems = () => tab.text("#problems");
  await eventually(problems).toMatch(/main\.ts:6:5.*let x: number = "<i>";/s);
  edit("main.ts", '"<i>"', "40");
  await tab.letPass(5);
  expect(await tab.page.isVisible("#problems")).toBe(false);

  const last = "gb.display.drawPixel(x, y, INK);";
  const outOfRange = "gb.display.buffer[5117 + gb.frameCount] = 0;";
  edit("main.ts", last, outOfRange);
  await eventually(problems).toMatch(/Fault in frame 3.*main\.ts:41:.*5120.*5117 \+ gb/s);
  await tab.press("Comma");
  await eventually(() => tab.page.isVisible("#problems")).toBe(false);
  await tab.press("KeyP");

  const endless = "while (gb.frameCount === 4) gb.display.fillCircle(40, 32, 30);";
  edit("main.ts", outOfRange, endless);
  await eventually(problems).toMatch(/Fault in frame 4.*while \(gb\.frameCount === 4\)/s);
  edit("main.ts", endless, last);
  await tab.letPass(5);
  expect(await tab.page.isVisible("#problems")).toBe(false);
});

test("a recorded run passes gbts verify, and shows its cycles", async (context) => {
  needs(context, "g++", "arm-none-eabi-g++");
  const { root, entry } = copyOfGame();
  const tab = await play(context, entry);
  await tab.letPass(1);
  await tab.press("KeyX", "ArrowDown", "KeyZ");
  await tab.drop("dot.txt", "7,9");
  await eventually(() => tab.pixel(7, 9)).toBe("ffffff");
  await tab.letPass(3);
  const frames = await tab.pause();
  const { name, bytes } = await tab.download("Save run as a recording");
  expect(name).toBe(`Walker-${frames}.gbrec`);
  writeFileSync(join(root, name), bytes);
  const { status, stdout, stderr } = gbts(["verify", "--replay", name], { cwd: root });
  expect(status, stderr).toBe(0);
  expect(stdout).toContain(`${frames} frames`);

  await tab.click("Cycles");
  await eventually(() => tab.text("#cycles-status")).toContain(`Frames 1 to ${frames},`);
  expect(await tab.text("#cycles")).toMatch(/Mean frame[1-9][\d,]+ of 600,000 cycles.*loop/);
  await tab.click("Memory");
  expect(await tab.text("#memory")).toMatch(
    /The built sketch takes \d+ bytes, as gbts profile says/,
  );
  await tab.click("Cycles");
  expect(await tab.page.isVisible("#cycles-stale")).toBe(false);
  await tab.click("Restart");
  await tab.page.getByText("These figures are of an earlier run").waitFor();
  const again = await fetch(`${tab.page.url()}cycles`, { method: "POST", body: bytes });
  const lines = (await again.text()).trim().split("\n");
  expect(JSON.parse(lines[0])).toEqual({ framesDone: 1 });
  expect(JSON.parse(lines.at(-1)).frameCycles).toHaveLength(frames);
});

test("a dropped recording plays to its end, and can be scrubbed far", async (context) => {
  const { entry } = copyOfGame();
  const tab = await play(context, entry);
  const buttons = Uint8Array.from({ length: 8000 }, (_, index) => (index * index) % 13);
  const inputs = { ...DEFAULT_START, seed: 9, buttons, messages: [] };
  await tab.drop("long.gbrec", formatRecording(inputs));
  await eventually(() => tab.text("#length")).toBe(" / 8,000");
  for (const frame of [7999, 101, 7998]) await tab.scrubTo(frame);
  await tab.press("KeyP");
  await tab.expectToast("The recording ends here");
  expect(await tab.expectHeadlessFrame(entry)).toEqual(inputs);
});
