import { expect, test } from "vitest";
import { Synthesizer } from "../../../emulator/console/index.ts";
import { maskOf } from "../../../emulator/page/input/buttons.ts";
import { loadGame } from "../../../emulator/testing.ts";
import { eventually, play, WALKER } from "./browser.ts";

const focused = ({ page }) =>
  page.evaluate("document.activeElement.dataset.panel ?? document.activeElement.tagName");

test("no control keeps the keyboard from the game, and a closed panel hands its focus on", async (context) => {
  const tab = await play(context, WALKER);
  await tab.letPass(1);
  await tab.click("Settings");
  for (const place of [() => tab.click("A"), () => tab.page.click("#screen")]) {
    await tab.page.click("#seed");
    await place();
    expect(await focused(tab)).toBe("BODY");
  }
  for (const open of [() => tab.page.click("#open"), () => tab.page.press("#open", "Enter")]) {
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), open()]);
    await chooser.setFiles({ name: "dot.txt", mimeType: "text/plain", buffer: Buffer.from("3,4") });
    await tab.expectToast("Opened dot.txt");
    expect(await focused(tab)).toBe("BODY");
  }
  await tab.page.press("#language", "Escape");
  expect(await focused(tab)).toBe("settings");
  await tab.page.press("nav [data-panel=keys]", "Enter");
  await tab.page.press("#close-panel", "Enter");
  expect(await focused(tab)).toBe("keys");

  const isNamed = (area) =>
    area.matches("[aria-label], [aria-labelledby]") && area.matches("section, [role]");
  const areas = await tab.page.locator("[tabindex]").all();
  expect(await Promise.all(areas.map((area) => area.evaluate(isNamed)))).toEqual(
    Array(7).fill(true),
  );
});

test("the seed and the language outlast a reload, and a change can be undone", async (context) => {
  const tab = await play(context, WALKER);
  await tab.click("Settings");
  await tab.page.fill("#seed", "77");
  await tab.press("Enter");
  expect(await focused(tab)).toBe("BODY");
  await tab.page.selectOption("#language", "fr");
  await tab.page.selectOption("#volume", "2");
  await tab.click("Undo");
  await eventually(() => tab.page.inputValue("#volume")).toBe("6");
  await tab.page.uncheck("#has-card");
  await tab.page.reload();
  await tab.letPass(1);
  expect(await tab.recording()).toMatchObject({ seed: 77, language: "fr", volume: 6, card: true });
});

test("what the browser would play is the synthesizer's samples, without a gap", async (context) => {
  const offline = () => {
    window.AudioContext = class extends OfflineAudioContext {
      constructor({ sampleRate }) {
        super(1, sampleRate, sampleRate);
        window.audio = this;
      }
      get state() {
        return "running";
      }
    };
  };
  const tab = await play(context, WALKER, { prepare: (page) => page.addInitScript(offline) });
  await tab.letPass(1);
  await tab.press("KeyQ");
  await tab.drop("tone.gbrec", '{"frames": 8, "buttons": {"B": "2"}}');
  await tab.expectToast("The recording ends here");
  const heard = await tab.page.evaluate(
    "audio.startRendering().then((out) => [...out.getChannelData(0)])",
  );

  const [game, synthesizer] = [loadGame(WALKER), new Synthesizer()];
  const wanted = [0, maskOf("B"), 0, 0, 0, 0, 0, 0].flatMap((mask) => {
    game.step(mask);
    return [...synthesizer.render(game)];
  });
  const sounding = (samples) =>
    samples.slice(samples.findIndex(Boolean), samples.findLastIndex(Boolean) + 1);
  expect(sounding(wanted).length).toBeGreaterThan(3000);
  const errors = sounding(wanted).map((sample, index) => Math.abs(sample - sounding(heard)[index]));
  expect([sounding(heard).length, Math.max(...errors) < 1e-4]).toEqual([
    sounding(wanted).length,
    true,
  ]);
});

test("each button and direction of a gamepad reaches the game, and its home button pauses", async (context) => {
  const plugIn = () => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({})) };
    navigator.getGamepads = () => [null, window.pad];
  };
  const tab = await play(context, WALKER, { prepare: (page) => page.addInitScript(plugIn) });
  await tab.letPass(1);
  await tab.page.evaluate("dispatchEvent(new Event('gamepadconnected'))");
  const places = {
    0: "A",
    1: "B",
    2: "B",
    3: "A",
    8: "MENU",
    9: "MENU",
    12: "UP",
    13: "DOWN",
    14: "LEFT",
    15: "RIGHT",
  };
  const moves = [
    ...Object.entries(places).map(([place, name]) => [`pad.buttons[${place}].pressed`, 1, name]),
    ["pad.axes[0]", -0.9, "LEFT"],
    ["pad.axes[1]", 0.9, "DOWN"],
  ];
  await tab.page.evaluate("pad.axes = [0.3, -0.3]");
  for (const [part, value, name] of moves) {
    await tab.page.evaluate(`${part} = ${value}`);
    await tab.page.waitForSelector(`[data-button=${name}].down`);
    await tab.page.evaluate(`${part} = 0`);
    await tab.page.waitForSelector(".down", { state: "detached" });
    await tab.letPass(2);
  }
  await tab.page.evaluate("pad.buttons[16].pressed = true");
  await tab.page.waitForSelector("#paused");
  const { buttons } = await tab.recording();
  const pressed = [...buttons].map((mask, index) => mask & ~buttons[index - 1]).filter(Boolean);
  expect(pressed).toEqual(moves.map(([, , name]) => maskOf(name)));
});
