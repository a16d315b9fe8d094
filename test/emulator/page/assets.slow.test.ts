import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { pngOf, wavOf } from "../../codegen/assets/support.ts";
import { temporaryFolder } from "../../support/workspace.ts";
import { eventually, play } from "./browser.ts";

test("the page plays music and samples, and reloads when an asset is saved", async (context) => {
  const root = temporaryFolder({
    "package.json": JSON.stringify({ gamebuino: { name: "Assets", desktop: "hook.ts" } }),
    "hook.ts": 'import dot from "./dot.png"; export default { size: dot.length };',
    "main.ts": `import { gb, music } from "gamebuino-ts";
      import dot from "./dot.png";
      import hum from "./hum.wav";
      export function setup(): void {
        gb.sound.play(music("A4", { volume: 2 }), true);
        gb.sound.play(hum, true);
      }
      export function loop(): void { gb.display.drawImage(0, 0, dot); }`,
    "dot.png": pngOf(1, 1, () => 0xf800),
    "hum.wav": wavOf(new Array(500).fill(0.25)),
  });
  const spy = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...values) {
      window.loudest = 512 * Math.max(...this.buffer.getChannelData(0));
      start.apply(this, values);
    };
  };
  const tab = await play(context, join(root, "main.ts"), {
    prepare: (page) => page.addInitScript(spy),
  });
  await eventually(() => tab.pixel(0, 0)).toBe("ff0000");
  await tab.press("ArrowLeft");
  await eventually(() => tab.page.evaluate("window.loudest")).toBe(24 + 32);

  writeFileSync(join(root, "dot.png"), "not a picture");
  await eventually(() => tab.text("#problems")).toMatch(/main\.ts:2:.*not a PNG/s);
  writeFileSync(
    join(root, "dot.png"),
    pngOf(1, 1, () => 0x07e0),
  );
  writeFileSync(join(root, "hum.wav"), wavOf(new Array(500).fill(0.5)));
  await eventually(() => tab.pixel(0, 0)).toBe("00ff00");
  await eventually(() => tab.page.evaluate("window.loudest")).toBe(24 + 64);
});
