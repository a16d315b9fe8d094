import { expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { builtInGlyph, GLYPHS, MISSING } from "../../../emulator/facade/drawing/font.ts";

const ASCII = Array.from({ length: 95 }, (_, place) => String.fromCharCode(32 + place));
const FRENCH = "àâæçéèêëîïôœùûüÿ";

const hex = (value, digits) => `0x${value.toString(16).padStart(digits, "0")}`;
const columns = (character) =>
  `{${builtInGlyph(character)
    .map((bits) => hex(bits, 2))
    .join(", ")}}`;

function rows(characters, perRow, entry) {
  return Array.from({ length: Math.ceil(characters.length / perRow) }, (_, row) => {
    const some = characters.slice(row * perRow, (row + 1) * perRow);
    const names = some.map((character) => (/\s/.test(character) ? "space" : character));
    return `  ${some.map(entry).join(", ")},  // ${names.join(" ").replace("\\", "backslash")}`;
  }).join("\n");
}

test("every ASCII character and French letter has a glyph of its own", () => {
  const characters = [...ASCII, ...FRENCH, ...FRENCH.toUpperCase(), ..."«»°←↑→↓×•", MISSING];
  expect(characters.filter((character) => !GLYPHS.has(character))).toEqual([]);
  const alike = characters.filter(
    (character) => characters.find((other) => columns(other) === columns(character)) !== character,
  );
  expect(alike).toEqual([]);
});

test("the sketch's table is the font sheet", async () => {
  const extras = [...GLYPHS.keys()].filter((character) => !ASCII.includes(character)).sort();
  expect(extras.at(-1)).toBe(MISSING);
  const extra = (character) => `{${hex(character.charCodeAt(0), 4)}, ${columns(character)}}`;
  await expect(`// Three columns for each ASCII character from the space on.
static const uint8_t fontGlyphs[][3] = {
${rows(ASCII, 4, columns)}
};

struct ExtraGlyph {
  uint16_t code;
  uint8_t columns[3];
};

// The last stands for every character that the font lacks.
static const ExtraGlyph extraGlyphs[] = {
${rows(extras, 2, extra).replace(MISSING, "other")}
};
`).toMatchFileSnapshot(packagePath("emulator/facade/support/text/fontGlyphs.h"));
});
