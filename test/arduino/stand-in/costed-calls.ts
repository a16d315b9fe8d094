import { sketchOf } from "../../support/run-inputs.ts";

/**
 * Statements, each with the cycles that it takes in the real library 1.3.3 built by GCC 12.2. The
 * first is an empty frame, whose cycles are left out of the others'.
 */
export const COSTED_CALLS: [statement: string, cycles: number][] = [
  ["", 1146],
  ["d.clear();", 8038],
  ["d.fill(RED);", 41093],
  ["EACH d.drawPixel(i, 9);", 4935],
  ["EACH d.drawPixel(i, 9, RED);", 9221],
  ["EACH d.drawPixel(i, 9, INDEX_RED);", 11015],
  ["EACH d.drawPixel(i, -9);", 3214],
  ["EACH d.setColor(RED);", 2441],
  ["EACH d.getPixelColor(i, 9);", 3847],
  ["EACH d.getPixelIndex(i, 9);", 11782],
  ["EACH d.drawFastHLine(0, i, 80);", 19525],
  ["EACH d.drawFastHLine(i, i, 3);", 9065],
  ["EACH d.drawFastVLine(i, 0, 64);", 414216],
  ["EACH d.drawLine(0, 0, 79, i);", 545101],
  ["d.fillRect(0, 0, 80, 64);", 518861],
  ["EACH d.fillRect(i, i, 2, 2);", 47794],
  ["d.drawRect(5, 5, 60, 40);", 8806],
  ["d.drawCircle(40, 32, 20);", 9674],
  ["d.fillCircle(40, 32, 20);", 160648],
  ["d.drawRoundRect(5, 5, 60, 40, 6);", 10418],
  ["d.fillRoundRect(5, 5, 60, 40, 6);", 257166],
  ["d.fillTriangle(3, 2, 70, 20, 30, 60);", 24258],
  ['d.setFont(font); d.print(0, 0, "\\1\\1\\1\\1\\1\\1\\1\\1");', 20832],
  ["EACH d.drawBitmap(i, 9, bitmap);", 359749],
  ["d.drawBitmap(9, 9, bitmap, 3);", 48337],
  ["EACH d.drawBitmap(i, 9, bitmap, ROTCW, FLIPH);", 395474],
  ["EACH d.drawImage(i, 9, opaque);", 167879],
  ["EACH d.drawImage(i, 9, keyed);", 191111],
  ["EACH d.drawImage(i, 9, indexed);", 155143],
  ["EACH d.drawImage(i, 9, indexedKeyed);", 317575],
  ["EACH d.drawImage(i, 9, keyed, 2, 2, 4, 4);", 84436],
  ["d.drawImage(9, 9, keyed, 24, 24);", 71923],
  ["d.drawImage(9, 9, indexedKeyed, -24, 24);", 87229],
  ["EACH gb.buttons.repeat(BUTTON_A, 3);", 4490],
  ["EACH gb.collide.rectRect(i, 0, 8, 8, 30, 4, 8, 8);", 4863],
  ["EACH random(0, 10);", 26314],
];

const dots = (count, values) => Array.from({ length: count }, (_, i) => values[i % values.length]);

/** Runs statement k in frame k. */
export const costSketch = () =>
  sketchOf({
    globals: `
      #define EACH for (int i = 0; i < 64; i++)
      static Image &d = gb.display;
      const uint8_t font[] = {3, 5, 0, 0, 0, 0x1e, 0x05, 0x1e};
      const uint8_t bitmap[] = {8, 8, ${dots(8, [0x3c, 0xa5])}};
      const uint16_t opaqueData[] = {8, 8, 1, 0, 0, 0, ${dots(64, [1, 2, 3, 4])}};
      const uint16_t keyedData[] = {8, 8, 1, 0, 1, 0, ${dots(64, [1, 2, 3, 4])}};
      const uint8_t indexedData[] = {8, 8, 1, 0, 0, 255, 1, ${dots(32, [0x12, 0x34])}};
      const uint8_t indexedKeyedData[] = {8, 8, 1, 0, 0, 1, 1, ${dots(32, [0x12, 0x34])}};
      Image opaque(opaqueData), keyed(keyedData);
      Image indexed(indexedData), indexedKeyed(indexedKeyedData);
      void (*const calls[])() = {${COSTED_CALLS.map(([call]) => `[] { ${call} }`).join(",\n")}};`,
    loop: "calls[gb.frameCount - 1]();",
  });
