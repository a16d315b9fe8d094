// Writes a game that makes one random facade call a frame, with literal arguments that reach the
// ends of their types. every-member.ts has the tame cases; these are the wild ones.
import { transformSync } from "esbuild";
import fc from "fast-check";
import * as facade from "gamebuino-ts";
import { Fault, startImported } from "gamebuino-ts/testing";

const PRELUDE = `
const BITMAP: readonly u8[] = [11, 3, 0xb3, 0xe0, 0x5c, 0x47, 0xf1, 0xa0];
const RGB: readonly u16[] = [3, 2, 2, 3, 7, 0, 900, 7, 2016, 31, 65535, 0, 7, 4660, 7, 99, 33808, 5];
const INDEXED: readonly u8[] = [3, 2, 2, 0, 1, 14, 1, 0x8e, 0x90, 0xab, 0xc0, 0x12, 0x30, 0xe5, 0x60];
const OPAQUE: readonly u8[] = [4, 1, 1, 0, 0, 255, 1, 0x12, 0x34];
const rgb = new Image(RGB);
const indexed = new Image(INDEXED);
const opaque = new Image(OPAQUE);
const bytes = new Uint8Array([1, 2, 3, 4, 5, 6, 7, 8]);
`;

/** In a call, each `$letter` is replaced by a value from here. */
const ARGUMENTS = {
  // A place or size that is cheap to draw, though it may narrow from far away.
  p: fc.oneof(
    { weight: 12, arbitrary: fc.integer({ min: -20, max: 100 }) },
    { weight: 3, arbitrary: fc.constantFrom(-1, 0, 1, 63, 64, 79, 80) },
    { weight: 1, arbitrary: fc.constantFrom(-129, -128, 127, 128, 255, 256, 65539, -65530) },
  ),
  // The same, as often near the ends of 16 bits as near the screen.
  e: fc
    .tuple(
      fc.constantFrom(0, 0, 0, 0, 15900, -15900, 32767, -32768),
      fc.integer({ min: -40, max: 90 }),
    )
    .map(([base, offset]) => base + offset),
  s: fc.integer({ min: -2, max: 5 }),
  w: fc.oneof(
    fc.integer({ min: -5, max: 300 }),
    fc.integer(),
    fc.constantFrom(-32769, -32768, 32767, 32768, 65535, 2 ** 31 - 1, -(2 ** 31), 2 ** 32 - 1),
  ),
  c: fc.nat(0xffff).map((color) => `${color} as Color`),
  x: fc.nat(15).map((index) => `toColorIndex(${index})`),
  g: fc.constantFrom("gb.display", "gb.display", "gb.display", "gb.lights"),
  i: fc.constantFrom("rgb", "indexed", "opaque"),
  d: fc.constantFrom("rgb", "indexed", "opaque", "RGB", "INDEXED"),
  m: fc.constantFrom(
    "80, 64, ColorMode.rgb565",
    "80, 64, ColorMode.index",
    "160, 128, ColorMode.index",
  ),
  b: fc.boolean(),
  t: fc
    .string({ unit: fc.constantFrom(...'Az 9%\\"?é…語\n\r\t'), maxLength: 30, size: "max" })
    .map((text) => JSON.stringify(text)),
};

const CALLS = `
gb.display.init($m)
gb.display.indexBuffer[$s + 2] = $w
$g.clear($c)
$g.fill($x)
$g.setColor($c)
$g.setColor($c, $c)
$g.setColor($x, $x)
$g.setColor($w, $w, $w)
$g.drawPixel($w, $w)
$g.drawPixel($p, $p, $c)
$g.drawPixel($p, $p, $x)
$g.drawFastHLine($p, $p, $p)
$g.drawFastVLine($p, $p, $p)
$g.drawLine($p, $p, $p, $p)
$g.drawRect($p, $p, $p, $p)
$g.fillRect($p, $p, $p, $p)
$g.drawCircle($p, $p, $p)
$g.fillCircle($p, $p, $p)
$g.drawRoundRect($p, $p, $p, $p, $p)
$g.fillRoundRect($p, $p, $p, $p, $s)
$g.drawTriangle($p, $p, $p, $p, $p, $p)
$g.fillTriangle($p, $p, $p, $p, $p, $p)
$g.drawFastHLine($e, $p, $e)
$g.drawLine($e, $e, $e, $e)
$g.drawRect($e, $e, $e, $e)
$g.fillRect($e, $e, $e, $e)
$g.drawCircle($e, $e, $e)
$g.fillCircle($e, $e, $e)
$g.drawRoundRect($e, $e, $e, $e, $e)
$g.fillRoundRect($e, $e, $e, $e, $e)
$g.fillTriangle($e, $e, $e, $e, $e, $e)
$g.drawImage($e, $e, $d, $e, $e)
$g.drawImage($e, $e, $d, $e, $e, $e, $e)
$g.drawBitmap($p, $p, BITMAP)
$g.drawBitmap($p, $p, BITMAP, $s)
$g.drawBitmap($p, $p, BITMAP, $s, $s)
$g.drawImage($p, $p, $d)
$g.drawImage($s, $s, $d)
$g.drawImage($p, $p, $d, $p, $p)
$g.drawImage($s, $s, $d, $p, $p)
$g.drawImage($p, $p, $d, $s, $s, $s, $s)
$g.drawImage($s, $s, $d, $s, $s, $s, $s)
$i.setFrame($w)
gb.display.print($t)
gb.display.println($w)
gb.display.print($p, $p, $t)
gb.display.println($w, $w, $t)
gb.display.setCursor($w, $p)
gb.display.setFontSize($s)
gb.display.setTextWrap($b)
gb.gui.popup($t, $s)
gb.setFrameRate($w)
gb.sound.stop($w)
gb.sound.setVolume($w)
gb.save.del($s)
randomSeed($w)
console.log($g.getPixelColor($p, $p), fromColorIndex($g.getPixelIndex($s, $s)))
console.log(gb.display.getCursorX(), gb.display.getCursorY(), $i.frame, $t)
console.log(gb.createColor($w, $w, $w), gb.getTimePerFrame(), gb.sound.getVolume())
console.log(gb.collide.rectRect($p, $p, $w, $w, $p, $p, $w, $w))
console.log(gb.collide.pointRect($p, $p, $p, $p, $w, $w))
console.log(gb.collide.circleCircle($w, $p, $w, $p, $p, $p), gb.collide.pointCircle($p, $w, $p, $p, $w))
console.log(gb.buttons.held(BUTTON_A, $w), gb.buttons.repeat(BUTTON_A, $w))
console.log(gb.sound.tone($w, $w), gb.sound.isPlaying($s))
console.log(gb.save.set($s, $w), gb.save.get($s))
console.log(gb.save.set(9, bytes, $s), gb.save.get(9, bytes, $s), bytes[2])
console.log(random($w), random($w, $w))`
  .trim()
  .split("\n");

const call = fc.constantFrom(...CALLS).chain((template) => {
  const parts = template.split(/\$(\w)/);
  const filled = parts.map((part, at) => (at % 2 ? ARGUMENTS[part] : fc.constant(part)));
  return fc.tuple(...filled).map((values) => values.join(""));
});

const gameOf = (calls: string[]): string => `
import { BUTTON_A, ColorMode, console, fromColorIndex, gb, Image, random, randomSeed, toColorIndex } from "gamebuino-ts";
import type { Color, u16, u8 } from "gamebuino-ts";
${PRELUDE}
export function loop(): void {
  switch (gb.frameCount) {
${calls.map((text, at) => `    case ${at + 1}: ${text}; break;`).join("\n")}
  }
}
`;

function withoutFaults(calls: string[]): string[] {
  const { code } = transformSync(gameOf(calls), { loader: "ts", format: "cjs" });
  const module = { exports: { loop() {} } };
  const running = startImported({
    setup: () => new Function("require", "module", code)(() => facade, module),
    loop: () => module.exports.loop(),
  });
  const sound = calls.filter(() => {
    try {
      return running.run(1);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
    }
  });
  // Without the dropped calls the state differs, so others may fault now.
  return sound.length === calls.length ? calls : withoutFaults(sound);
}

/** A game of about that many calls, none of which faults. Frame k makes `calls[k - 1]`. */
export function randomCalls(count: number, seed: number): { source: string; calls: string[] } {
  const calls = withoutFaults(fc.sample(call, { numRuns: count, seed, unbiased: true }));
  return { source: gameOf(calls), calls };
}
