// bench/registers.ino in the browser. Its first lines say what it draws.
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { registersBin } from "../../../bench/whole-console.ts";
import { playFirmware } from "../../../cli/running/play-firmware.ts";
import { REPAINT } from "../../../emulator/inputs.ts";
import { needs } from "../../support/tools.ts";
import { temporaryFolder } from "../../support/workspace.ts";
import { copyOfGame, eventually, newTab, play } from "./browser.ts";

let built;
function firmware(context) {
  needs(context, "chromium", "arm-none-eabi-g++");
  return (built ??= registersBin());
}

function noteLoudestSample() {
  const { copyToChannel } = AudioBuffer.prototype;
  window.loudest = 0;
  AudioBuffer.prototype.copyToChannel = function (samples, channel) {
    window.loudest = Math.max(window.loudest, ...samples);
    copyToChannel.call(this, samples, channel);
  };
}

test("a firmware plays with HOME and sound, keeps its save, and says why it stops", async (context) => {
  const root = temporaryFolder({
    "a.bin": await firmware(context),
    "sd/DEMO/SAVE.SAV": Uint8Array.of(30),
  });
  const server = await playFirmware(join(root, "a.bin"), { sd: join(root, "sd") }, 0);
  onTestFinished(() => server.close());
  const tab = await newTab(context);
  const { page } = tab;
  await page.addInitScript(noteLoudestSample);
  await page.goto(server.address);
  await eventually(() => tab.pixel(0, 4)).toBe("f70000");

  await page.keyboard.down("KeyH");
  await eventually(() => tab.pixel(14, 2)).toBe("ffffff");
  await page.keyboard.up("KeyH");
  await page.keyboard.down("ArrowUp");
  await eventually(() => page.evaluate("loudest")).toBeGreaterThan(0.15);
  await page.keyboard.up("ArrowUp");

  await tab.press("KeyX");
  await eventually(() => page.evaluate("localStorage.length")).toBe(1);
  await page.reload();
  await eventually(() => tab.pixel(0, 4)).toBe("ff0000");
  expect(unzipSync((await tab.download("Save card")).bytes)["DEMO/SAVE.SAV"]).toEqual(
    Uint8Array.of(31),
  );

  await tab.press("KeyP", "KeyX");
  await tab.expectToast("Paused, so that press did nothing");
  await tab.press("KeyP", "Enter");
  await eventually(() => tab.text("#problems")).toContain("loader.bin, which is not on the card");
  await tab.click("Power on");
  await eventually(() => tab.pixel(0, 0)).toBe("00ff00");
});

test("what a second tab saves over can be restored", async (context) => {
  const root = temporaryFolder({
    "a.bin": await firmware(context),
    "sd/DEMO/SAVE.SAV": Uint8Array.of(1),
  });
  const server = await playFirmware(join(root, "a.bin"), { sd: join(root, "sd") }, 0);
  onTestFinished(() => server.close());
  const tab = await newTab(context);
  await tab.page.goto(server.address);
  const other = await tab.openAgain();
  const stored = () =>
    tab.page.evaluate("atob(localStorage['gbts/1/(firmware)/card/DEMO/SAVE.SAV'] ?? '')");
  await tab.letPass(3);
  await tab.press("KeyX", "KeyX");
  await eventually(stored).toBe("\x03");
  await other.press("KeyX");
  await other.expectToast("Another tab had changed DEMO/SAVE.SAV");
  await other.click("Settings");
  await other.click("Restore");
  await eventually(stored).toBe("\x03");
  await eventually(() => other.pixel(0, 4)).toBe("180000");
});

test("a game's page raises a repaint, and plays a dropped .bin until one goes back", async (context) => {
  const bin = await firmware(context);
  const tab = await play(context, copyOfGame().entry);
  await tab.letPass(2);
  const frame = await tab.pause();
  await tab.click("Repaint");
  await eventually(() => tab.frame()).toBe(frame + 1);
  expect((await tab.recording()).buttons.indexOf(REPAINT)).toBe(frame);

  await tab.drop("notes.bin", "Not a firmware, though long enough.");
  await tab.expectToast("notes.bin does not begin as a META firmware does");
  await Promise.all([tab.page.waitForEvent("load"), tab.drop("<b>Demo.bin", bin)]);
  await eventually(() => tab.pixel(0, 0)).toBe("0000ff");
  expect(await tab.text("#name")).toBe("<b>Demo.bin");
  await tab.page.getByRole("button", { name: /^Back to/ }).click();
  await tab.page.waitForSelector("#transport");
});
