// A map in Tiled's JSON format becomes the `TiledMap` that emulator/facade/assets.d.ts declares.
import { unzipSync } from "node:zlib";
import { BadAsset, counted, requireRoom, type Conversion, type Data } from "./conversion.ts";
import { checkData, parseJson } from "./json.ts";
import { isRecord } from "./module-text.ts";

type Fields = Record<string, Data>;

const SAVE_AGAIN = 'Save it from Tiled as "JSON map files (*.tmj)".';
/** The top three bits of a cell flip or rotate its tile. Ours are the same, 16 bits lower. */
const FLIP_BITS = 0xe000_0000;
const TILE_BITS = 0x0fff_ffff;
const LAST_TILE = 0x1fff;

const PLACE = "name: string; x: number; y: number; width: number; height: number; properties: {}";
const ITEM_TYPES = new Map([
  ["layers", `{ ${PLACE}; visible: boolean; data: number[] }`],
  [
    "objects",
    `{ ${PLACE}; id: number; type: string; layer: string; tile: number; points: number[] }`,
  ],
  ["points", "number"],
]);

export function convertTiled(file: Buffer): Conversion {
  const map = parseJson(file, SAVE_AGAIN);
  checkData(map, 0);
  if (!isRecord(map) || !Array.isArray(map.layers))
    throw new BadAsset("it is not a Tiled map", SAVE_AGAIN);
  if (map.infinite)
    throw new BadAsset("it is an infinite map", 'Untick "Infinite" in Map > Map Properties.');
  const firstIds = listIn(map, "tilesets").map((tileset) => numberIn(tileset, "firstgid"));
  const all = flattened(map, 0, 0);
  const layers = all
    .filter(({ type }) => type === "tilelayer")
    .map((layer) => tileLayer(layer, firstIds));
  const objects = all.flatMap((layer) =>
    listIn(layer, "objects").map((object) => mapObject(object, layer, firstIds)),
  );
  const [width, height] = [numberIn(map, "width"), numberIn(map, "height")];
  const value = {
    width,
    height,
    tileWidth: numberIn(map, "tilewidth"),
    tileHeight: numberIn(map, "tileheight"),
    layers: withSameProperties(layers),
    objects: withSameProperties(objects),
    properties: propertiesOf(map),
  };
  const parts = `${counted(layers.length, "layer")}, ${counted(objects.length, "object")}`;
  return { value, summary: `${width}x${height} tiles, ${parts}`, itemTypes: ITEM_TYPES };
}

function wrongField(key: string): BadAsset {
  return new BadAsset(`"${key}" is missing, or is not what Tiled writes`, SAVE_AGAIN);
}

function numberIn(fields: Fields, key: string, otherwise?: number): number {
  const value = fields[key] ?? otherwise;
  if (typeof value !== "number") throw wrongField(key);
  return value;
}

function listIn(fields: Fields, key: string): Fields[] {
  const value = fields[key] ?? [];
  if (!Array.isArray(value) || !value.every(isRecord)) throw wrongField(key);
  return value;
}

/** The layers from the bottom up, with the offsets of their groups added to their own. */
function flattened(group: Fields, left: number, top: number): Fields[] {
  return listIn(group, "layers").flatMap((layer) => {
    const offsetx = left + numberIn(layer, "offsetx", 0);
    const offsety = top + numberIn(layer, "offsety", 0);
    if (layer.type !== "group") return [{ ...layer, offsetx, offsety }];
    const inner = flattened(layer, offsetx, offsety);
    return layer.visible === false ? inner.map((each) => ({ ...each, visible: false })) : inner;
  });
}

/** The id of the first tile in the tileset that a cell belongs to. */
const firstIdOf = (cell: number, firstIds: number[]): number =>
  Math.max(1, ...firstIds.filter((first) => first <= (cell & TILE_BITS)));

/** Numbers a tile from 1 within its own tileset. */
function tileOf(cell: number, firstIds: number[], place: () => string): number {
  if ((cell & TILE_BITS) === 0) return 0;
  const tile = (cell & TILE_BITS) - firstIdOf(cell, firstIds) + 1;
  if (tile > LAST_TILE)
    throw new BadAsset(`${place()} is number ${tile}`, "Use at most 8,191 tiles in a tileset.");
  return tile | ((cell & FLIP_BITS) >>> 16);
}

function tileLayer(layer: Fields, firstIds: number[]): Fields {
  const name = String(layer.name ?? "");
  const [width, height] = [numberIn(layer, "width"), numberIn(layer, "height")];
  requireRoom(width * height, "Use a smaller map, or fewer layers.");
  const cells = cellsOf(layer, width * height);
  const used = new Set(cells.filter(Boolean).map((cell) => firstIdOf(cell, firstIds)));
  if (used.size > 1) {
    const remedy = "A layer is drawn from one image. Give each tileset a layer, or merge them.";
    throw new BadAsset(`the layer "${name}" mixes ${used.size} tilesets`, remedy);
  }
  const data = cells.map((cell, at) =>
    tileOf(
      cell,
      firstIds,
      () => `the tile at (${at % width}, ${Math.floor(at / width)}) of the layer "${name}"`,
    ),
  );
  const { offsetx: x, offsety: y, visible = true } = layer;
  return { name, width, height, x, y, visible, data, properties: propertiesOf(layer) };
}

function cellsOf({ data, compression }: Fields, count: number): number[] {
  if (compression === "zstd") {
    const remedy = 'In Map > Map Properties, set "Tile Layer Format" to CSV.';
    throw new BadAsset("its layers are compressed with Zstandard", remedy);
  }
  let cells = data;
  if (typeof data === "string") {
    try {
      const packed = Buffer.from(data, "base64");
      const bytes = compression ? unzipSync(packed, { maxOutputLength: 4 * count }) : packed;
      cells = Array.from({ length: bytes.length >> 2 }, (_, at) => bytes.readUInt32LE(4 * at));
    } catch {
      throw wrongField("data");
    }
  }
  const isCell = (cell: Data): cell is number => typeof cell === "number" && cell === cell >>> 0;
  if (!Array.isArray(cells) || cells.length !== count || !cells.every(isCell))
    throw wrongField("data");
  return cells;
}

function mapObject(object: Fields, layer: Fields, firstIds: number[]): Fields {
  const id = numberIn(object, "id", 0);
  if (object.template) {
    const remedy = 'Export the map with "Detach templates" ticked in Preferences.';
    throw new BadAsset(`object ${id} comes from a template`, remedy);
  }
  const tile = tileOf(numberIn(object, "gid", 0), firstIds, () => `the tile of object ${id}`);
  const height = numberIn(object, "height", 0);
  return {
    id,
    name: String(object.name ?? ""),
    // Tiled 1.9 alone calls it "class".
    type: String(object.type ?? object.class ?? ""),
    layer: String(layer.name ?? ""),
    x: numberIn(object, "x") + numberIn(layer, "offsetx"),
    // Tiled places a tile by its bottom edge, and everything else by its top.
    y: numberIn(object, "y") + numberIn(layer, "offsety") - (tile ? height : 0),
    width: numberIn(object, "width", 0),
    height,
    tile,
    points: [...listIn(object, "polygon"), ...listIn(object, "polyline")].flatMap((point) => [
      numberIn(point, "x"),
      numberIn(point, "y"),
    ]),
    properties: propertiesOf(object),
  };
}

function propertiesOf(owner: Fields): Fields {
  const properties = Object.fromEntries(
    listIn(owner, "properties").map(({ name, value }) => [String(name), value ?? ""]),
  );
  checkData(properties, 0);
  return properties;
}

/** Gives each item every property that any has, as 0, "" or false, so that all have one type. */
function withSameProperties(items: Fields[]): Fields[] {
  const blanks = new Map<string, Data>();
  for (const [name, value] of items.flatMap(({ properties }) => Object.entries(properties!))) {
    if (typeof value === "object") continue;
    const blank = typeof value === "number" ? 0 : typeof value === "string" ? "" : false;
    if ((blanks.get(name) ?? blank) !== blank) {
      const why = `the property "${name}" is a ${typeof blanks.get(name)} in one place and a ${typeof blank} in another`;
      throw new BadAsset(why, "Give it one type, or two names.");
    }
    blanks.set(name, blank);
  }
  return items.map((item) => ({
    ...item,
    properties: { ...Object.fromEntries(blanks), ...(item.properties as Fields) },
  }));
}
