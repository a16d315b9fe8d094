import { expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { bundled, copyOfGame, eventually, newTab, WALKER } from "./browser.ts";

const SAVER = packagePath("test/fixtures/saving-game/main.ts");
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

async function open(context, entry, options) {
  const tab = await newTab(context, options);
  await tab.page.goto(await bundled(entry));
  return tab;
}

test("a bundle opens as a game, with the developer's tools a click away", async (context) => {
  const tab = await open(context, SAVER);
  await tab.letPass(1);
  expect(await tab.page.title()).toBe("Saver <deluxe>");
  expect(await tab.page.innerText("#titles")).toMatch(/^Saver <deluxe>\s+Saves what .* & see\.$/);
  const tools = () =>
    Promise.all(
      ["nav", "#transport", "#record", "#no-script"].map((part) => tab.page.isVisible(part)),
    );
  expect(await tools()).toEqual([false, false, false, false]);
  await tab.press("KeyR", "Comma");
  await tab.letPass(3);
  expect(await tab.page.isVisible("#undo")).toBe(false);
  await tab.click("Settings");
  await tab.page.getByText("Earlier cards").waitFor();
  await tab.click("Developer's tools");
  expect(await tools()).toEqual([true, true, true, false]);
});

test("a player can start again after a fault", async (context) => {
  const { entry, edit } = copyOfGame();
  edit("main.ts", 'console.log("menu")', "gb.display.buffer[5120 + x] = 0");
  const tab = await open(context, entry);
  await tab.letPass(1);
  await tab.press("Enter");
  await tab.click("Restart the game");
  await tab.page.waitForSelector("[data-state=playing]");
});

test("with scripts off it says what it is, and what it needs", async (context) => {
  const tab = await open(context, WALKER, { javaScriptEnabled: false });
  expect(await tab.page.innerText("body")).toMatch(
    /^Walker\s+A dot that walks .* plant dots\.\s+This is a game .* needs a web browser with JavaScript.*\.$/,
  );
});

test.for([
  [844, 340],
  [667, 320],
  [390, 720],
])("at %ix%i a message leaves the screen free, and closes", async ([width, height], context) => {
  const tab = await open(context, WALKER, phone(width, height));
  await tab.letPass(1);
  await tab.drop("long.txt", "word ".repeat(200));
  const box = (selector) => tab.page.locator(selector).boundingBox();
  const [message, screen] = [await box("#toast > div"), await box("#screen")];
  expect(message.y + message.height).toBeLessThanOrEqual(screen.y);
  await tab.page.getByRole("button", { name: "Close the message" }).tap();
  expect(await tab.text("#toast")).toBe("");
  if (width < height) return;

  const controls = await tab.page.getByRole("button").all();
  const boxes = await Promise.all(controls.map((control) => control.boundingBox()));
  expect(Math.min(...boxes.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(
    44,
  );
  const [pad, a] = [await box("#pad"), await box("[data-button=A]")];
  expect([pad.x < 0.06 * width, a.x + a.width > 0.92 * width]).toEqual([true, true]);
  const overlaps = ({ x, y, width, height }) =>
    x < screen.x + screen.width && x + width > screen.x && y + height > screen.y;
  expect(boxes.filter(overlaps)).toEqual([]);
});

test("a finger draws, erases and pastes, even where the clipboard is refused", async (context) => {
  const tab = await open(context, WALKER, phone(390, 720));
  await tab.letPass(1);
  const tap = (name) => tab.page.getByRole("button", { name, exact: true }).tap();
  await tab.page.touchscreen.tap(...(await tab.placeOf(10, 5)));
  await eventually(() => tab.pixel(10, 5)).toBe("ffffff");
  await tap("Eraser");
  await tab.page.touchscreen.tap(...(await tab.placeOf(10, 5)));
  await eventually(() => tab.pixel(10, 5)).toBe("000000");

  await tab.page.evaluate("navigator.clipboard.readText = () => Promise.reject(new Error()), 0");
  await tap("Paste");
  await tab.page.getByLabel("Paste into this box").fill("3,4");
  await tap("Use it");
  await eventually(() => tab.pixel(3, 4)).toBe("ffffff");
});
