// The map, which Tiled edits as assets/level.tmj.
import { gb, Image } from "gamebuino-ts";
import level from "./assets/level.tmj";
import tilesPng from "./assets/tiles_8x8.png";

/** In the order of the tileset's picture. */
export enum Tile {
  Air,
  Grass,
  Dirt,
  Brick,
  Spikes,
  Coin,
}

export const TILE = 8;
export const LEVEL_WIDTH = level.width * TILE;
export const LEVEL_HEIGHT = level.height * TILE;
export const spawns = level.objects;

const SOLID = new Set([Tile.Grass, Tile.Dirt, Tile.Brick]);

const tileset = new Image(tilesPng);
/** The map itself lies in flash. This copy loses the coins that are taken. */
const tiles = new Uint8Array(level.width * level.height);

export function resetTiles(): void {
  tiles.set(level.layers[0].data);
}

const indexAt = (x: number, y: number): number =>
  Math.floor(y / TILE) * level.width + Math.floor(x / TILE);

/** The level has a wall at each end, and is open above and below. */
export function tileAt(x: number, y: number): Tile {
  if (x < 0 || x >= LEVEL_WIDTH) return Tile.Brick;
  return y < 0 || y >= LEVEL_HEIGHT ? Tile.Air : tiles[indexAt(x, y)];
}

export function clearTile(x: number, y: number): void {
  tiles[indexAt(x, y)] = Tile.Air;
}

export const isSolid = (x: number, y: number): boolean => SOLID.has(tileAt(x, y));

export function drawLevel(cameraX: number): void {
  gb.display.drawTiles(tiles, level.width, tileset, cameraX, 0);
}
