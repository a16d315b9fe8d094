import { readFileSync } from "node:fs";
import { deflateSync, gzipSync } from "node:zlib";
import { BLACK, BLUE, RED, WHITE } from "gamebuino-ts";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { DEFAULT_PALETTE } from "../../../common/palette.ts";
import { convert, pngOf, wavOf } from "./support.ts";

describe("a PNG", () => {
  const fixture = (name) => readFileSync(packagePath("test", "fixtures", "art", name));
  const quarters = (odd) =>
    Array.from({ length: 1024 }, (_, at) =>
      at === 1 ? odd : [0xf800, 0x07e0, 0x001f, 0xffff][((at >> 4) & 1) + 2 * (at >> 9)],
    );

  test.for(["rgb", "rgb-16-bit", "interlaced", "indexed-4-bit", "interlaced-4-bit"])(
    "keeps its colours as RGB565: %s",
    (name) => {
      expect(convert("a.png", fixture(`${name}.png`))).toEqual([
        32,
        32,
        1,
        0x8000,
        0,
        0,
        ...quarters(0),
      ]);
    },
  );

  test.for(["alpha", "indexed-transparent", "colour-key"])("keeps its transparency: %s", (name) => {
    const header = [32, 32, 1, 0x8000, 0xf81f, 0];
    expect(convert("A.PNG", fixture(`${name}.png`))).toEqual([...header, ...quarters(0xf81f)]);
  });

  test("in the palette's colours is indexed, even if it is grey", () => {
    const table = convert("a.png", fixture("grey-1-bit.png"));
    expect([table.slice(0, 8), table.at(-1), table.length]).toEqual([
      [32, 32, 1, 0, 0, 255, 1, 0],
      0x77,
      519,
    ]);
  });

  test("is cut into frames row by row, and transparency takes an index that it does not use", () => {
    const sheet = pngOf(6, 2, (x, y) =>
      x === 1 ? null : [BLACK, RED, WHITE, BLUE][(x > 2) + 2 * y],
    );
    expect(convert("a_3x1_every5.png", sheet)).toEqual([
      ...[3, 1, 4, 0, 5, 1, 1],
      ...[0x01, 0x00, 0x88, 0x80, 0x71, 0x70, 0xdd, 0xd0],
    ]);
  });

  test("keeps magenta and black visible beside transparency", () => {
    const table = convert(
      "a.png",
      pngOf(3, 1, (x) => [0xf81f, BLACK, null][x]),
    );
    expect(table.slice(4)).toEqual([0xf820, 0, 0xf81f, BLACK, 0xf820]);
  });

  test("is RGB565 when the indexed format cannot hold it", () => {
    const everyColor = pngOf(17, 1, (x) => DEFAULT_PALETTE[x] ?? null);
    expect(convert("a.png", everyColor).slice(6)).toEqual([...DEFAULT_PALETTE, 0xf81f]);
    expect(
      convert(
        "a.png",
        pngOf(256, 1, () => RED),
      ).slice(0, 7),
    ).toEqual([256, 1, 1, 0x8000, 0, 0, RED]);
  });

  test("may have bytes after its end", () => {
    const file = fixture("rgb.png");
    expect(convert("a.png", Buffer.concat([file, Buffer.from("\r\n")]))).toEqual(
      convert("a.png", file),
    );
  });

  const huge = Buffer.from(fixture("rgb.png")).fill(1, 17, 18);
  test.for([
    ["a.png", "", "GB802 .* it is empty"],
    ["a.png", fixture("24-bit.bmp"), "GB802 .* not a PNG"],
    ["a.png", fixture("rgb.png").subarray(0, 80), "GB802 .* cut short"],
    ["a_5x8.png", fixture("rgb.png"), "GB802 .* 32x32 pixels do not divide into frames of 5x8"],
    ["a_0x8.png", fixture("rgb.png"), "GB802 .* frames of 0x8"],
    ["a_8x8_every256.png", fixture("rgb.png"), "GB802 .* _every255"],
    ["a_200x200.png", pngOf(400, 200, () => 1), "GB802 .* 65,535 bytes"],
    ["a.png", pngOf(400, 300, () => 1), "GB803 .* 240,012 bytes"],
    ["a.png", huge, "GB803 "],
  ])("is refused, case %#", ([name, content, reason]) => {
    expect(convert(name, content)).toMatch(new RegExp(reason));
  });
});

describe("a WAV file", () => {
  const LEVELS = [0, 0.5, -0.5, -1, 0.25];
  const BYTES = [128, 192, 64, 0, 160];

  test.for([
    { bits: 8 },
    { bits: 16 },
    { bits: 24 },
    { bits: 32 },
    { bits: 32, encoding: 3 },
    { bits: 64, encoding: 3 },
    { bits: 24, extensible: true },
    { bits: 32, encoding: 3, extensible: true },
    {
      chunks: [
        ["JUNK", "odd"],
        ["LIST", "INFOIART\x04\0\0\0Zo\xe9\0"],
      ],
    },
  ])("becomes unsigned bytes: %o", (options) => {
    expect(convert("a.wav", wavOf(LEVELS, options))).toEqual(BYTES);
  });

  test("has its channels mixed, and is clipped", () => {
    const stereo = wavOf([0.5, 0, 3, 3, -0.5, 0.5], { channels: 2, bits: 32, encoding: 3 });
    expect(convert("a.wav", stereo)).toEqual([160, 255, 128]);
  });

  test.for([8000, 11_025, 48_000, 96_000])("keeps its pitch and length from %i Hz", (rate) => {
    const sine = (perSecond) => (_, at) => 0.5 * Math.sin((2 * Math.PI * 440 * at) / perSecond);
    const sample = convert("a.wav", wavOf(Array.from({ length: rate / 5 }, sine(rate)), { rate }));
    expect(sample).toHaveLength(8820);
    const errors = sample.map((value, at) => Math.abs(value - 128 - 128 * sine(44_100)(0, at)));
    expect(Math.max(...errors.slice(1, -6))).toBeLessThan(2);
  });

  test("that was written to a pipe ends when it ends", () => {
    expect(convert("a.wav", wavOf(LEVELS).fill(255, 4, 8).fill(255, 40, 44))).toEqual(BYTES);
  });

  test.for([
    ["ID3 and then an MP3", "GB802 .* not a WAV"],
    [wavOf(LEVELS, { encoding: 7, bits: 8 }), "GB802 .* compressed"],
    [wavOf(LEVELS).subarray(0, 48), "GB802 .* cut short"],
    [wavOf(LEVELS).subarray(0, 30), "GB802 .* damaged"],
    [wavOf([]), "GB802 .* no sound"],
    [wavOf(LEVELS, { rate: 0 }), "GB802 .* damaged"],
    [wavOf(LEVELS, { rate: 1 }), "GB803 .* 220,500 bytes"],
  ])("is refused, case %#", ([content, reason]) => {
    expect(convert("a.wav", content)).toMatch(new RegExp(reason));
  });
});

describe("JSON", () => {
  const TEXT = '{\n  "name": "été"\n}\n';
  test.for([
    `\ufeff${TEXT}`,
    TEXT.replaceAll("\n", "\r\n"),
    Buffer.from(`\ufeff${TEXT}`, "utf16le"),
  ])("reads alike however it was saved, case %#", (content) =>
    expect(convert("a.json", content)).toEqual({ name: "été" }),
  );

  test.for([
    ['{\n  "a": 1,\n}', "not valid JSON .* at line 3, column 1"],
    [Buffer.from(TEXT, "latin1"), "not UTF-8"],
    ['{"__proto__": 1}', "__proto__"],
    ["[1e999]", "too large"],
    ["[".repeat(5000) + "]".repeat(5000), "30 levels"],
    [JSON.stringify(new Array(100_000).fill(300)), "GB803 .* 200,000 bytes"],
  ])("is refused, case %#", ([content, reason]) => {
    expect(convert("a.json", content)).toMatch(new RegExp(reason));
  });
});

describe("a Tiled map", () => {
  const CELLS = [0, 11, 0x8000_000c, 0x6000_000d];
  const packed = Buffer.from(Uint32Array.from(CELLS).buffer);
  const layer = (fields) => ({
    type: "tilelayer",
    name: "a",
    width: 2,
    height: 2,
    data: CELLS,
    ...fields,
  });
  const mapOf = (layers, fields = {}) => {
    const sizes = { width: 2, height: 2, tilewidth: 8, tileheight: 4 };
    const tilesets = [{ firstgid: 1 }, { firstgid: 11 }];
    return convert("a.tmj", JSON.stringify({ ...sizes, tilesets, layers, ...fields }));
  };
  const objects = (...list) => ({ type: "objectgroup", name: "things", objects: list });

  test.for([
    {},
    { data: packed.toString("base64"), compression: "" },
    { data: deflateSync(packed).toString("base64"), compression: "zlib" },
    { data: gzipSync(packed).toString("base64"), compression: "gzip" },
  ])("numbers tiles within their tileset, and keeps their flips, case %#", (fields) => {
    expect(mapOf([layer(fields)]).layers[0].data).toEqual([0, 1, 0x8002, 0x6003]);
  });

  test("gives the objects inside groups, each with every property", () => {
    const door = {
      id: 1,
      class: "door",
      x: 1,
      y: 12,
      height: 4,
      gid: 12,
      properties: [{ name: "to", value: "cave" }],
    };
    const path = {
      id: 2,
      type: "path",
      x: 2.5,
      y: 3,
      polyline: [
        { x: 0, y: 0 },
        { x: 4, y: 5 },
      ],
      properties: [{ name: "speed", value: 2 }],
    };
    const group = {
      type: "group",
      offsetx: 10,
      visible: false,
      layers: [layer({}), objects(door, path)],
    };
    expect(mapOf([group])).toMatchObject({
      tileWidth: 8,
      tileHeight: 4,
      layers: [{ name: "a", x: 10, y: 0, visible: false }],
      objects: [
        {
          type: "door",
          layer: "things",
          x: 11,
          y: 8,
          tile: 2,
          properties: { to: "cave", speed: 0 },
        },
        { type: "path", x: 12.5, y: 3, points: [0, 0, 4, 5], properties: { to: "", speed: 2 } },
      ],
    });
  });

  const withProperty = (value) => ({ x: 0, y: 0, properties: [{ name: "p", value }] });
  test.for([
    [null, {}, "not a Tiled map"],
    [[], { infinite: true }, "infinite"],
    [[null], {}, '"layers" is missing'],
    [[layer({ data: [1] })], {}, '"data" is missing'],
    [[layer({ data: "AAAA", compression: "zlib" })], {}, '"data" is missing'],
    [[layer({ data: "AAAA", compression: "zstd" })], {}, "Zstandard"],
    [[layer({ data: [0, 0, 0, 9000] })], {}, 'the tile at (1, 1) of the layer "a" is number 8990'],
    [[layer({ data: [1, 11, 0, 0] })], {}, "mixes 2 tilesets"],
    [[layer({ width: 1000, height: 1000 })], {}, "GB803"],
    [[objects({ id: 3, template: "a.tx" })], {}, "object 3 comes from a template"],
    [[objects(withProperty(1), withProperty("one"))], {}, "a number in one place and a string"],
  ])("is refused, case %#", ([layers, fields, reason]) => {
    expect(mapOf(layers, fields)).toContain(reason);
  });
});
