import { expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { readPattern } from "../../../game/tools/formats/read.ts";
import { bundled, eventually, newTab } from "../../emulator/page/browser.ts";

test("in the wide world, the page takes a drop, a stroke, a copy and a paste", async (context) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const tab = await newTab(context, { permissions });
  await tab.page.goto(await bundled(packagePath("game", "main.ts")));
  const copied = async () => {
    await tab.page.click("#copy");
    await tab.expectToast("Copied");
    return readPattern(await tab.page.evaluate("navigator.clipboard.readText()")).pattern;
  };
  await tab.letPass(3);
  await tab.pause();
  await tab.drop("tall.rle", "2o$2o147$2o$2o!");
  await tab.expectToast("in the wide world. It was turned");
  await eventually(() => tab.page.getAttribute("canvas", "width")).toBe("160");

  // The middle of the panel's pixel (5, 61), just above the left block.
  await tab.page.mouse.click(...(await tab.placeOf(2.25, 30.25)));
  const blocks = `OO${".".repeat(146)}OO`;
  const board = {
    cells: ["O".padEnd(150, "."), ".".repeat(150), blocks, blocks],
    position: [5, 61],
  };
  expect(await copied()).toMatchObject(board);

  await tab.drop("block.txt", "xs4_33");
  await eventually(() => tab.page.getAttribute("canvas", "width")).toBe("80");
  await tab.press("ControlOrMeta+KeyV");
  await tab.expectToast("9 cells");
  expect(await copied()).toMatchObject(board);
});
