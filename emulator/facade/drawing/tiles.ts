// The twin of support/images/drawTiles.h.
import { Fault } from "../../../common/fault.ts";
import type { Surface } from "../machine.ts";
import { paint } from "./pen.ts";
import type { Sprite } from "./sprite.ts";

const [MIRRORED, UPSIDE_DOWN, TRANSPOSED, NUMBER] = [0x8000, 0x4000, 0x2000, 0x1fff];

export function drawLayer(
  on: Surface,
  tiles: ArrayLike<number>,
  columns: number,
  tileset: Sprite,
  [scrollX, scrollY]: number[],
): void {
  const rows = tiles.length / columns;
  if (!Number.isInteger(rows))
    throw new Fault(`${tiles.length} tiles do not make whole rows of ${columns}`);
  const { width, height, frames } = tileset;
  const first = (scroll: number, size: number): number => Math.floor(Math.max(0, scroll) / size);
  const endRow = Math.min(rows, (scrollY + on.height) / height);
  const endColumn = Math.min(columns, (scrollX + on.width) / width);
  for (let row = first(scrollY, height); row < endRow; row++) {
    for (let column = first(scrollX, width); column < endColumn; column++) {
      const tile = tiles[row * columns + column];
      if (tile === 0) continue;
      if (tile >>> 16 !== 0 || (tile & NUMBER) === 0 || (tile & NUMBER) > frames) {
        const place = `the tile at (${column}, ${row}) is ${tile}`;
        throw new Fault(`${place}, but the tileset has tiles 1 to ${frames}, and 0 is empty`);
      }
      drawTile(on, column * width - scrollX, row * height - scrollY, tileset, tile);
    }
  }
}

function drawTile(on: Surface, left: number, top: number, tileset: Sprite, tile: number): void {
  const { width, height } = tileset;
  if (tile & TRANSPOSED && width !== height)
    throw new Fault(`a tile of ${width}x${height} cannot be rotated: only a square one can`);
  const inkAt = tileset.inksOn(on, (tile & NUMBER) - 1);
  for (let y = Math.max(0, -top); y < Math.min(height, on.height - top); y++) {
    for (let x = Math.max(0, -left); x < Math.min(width, on.width - left); x++) {
      const across = tile & MIRRORED ? width - 1 - x : x;
      const down = tile & UPSIDE_DOWN ? height - 1 - y : y;
      const ink = tile & TRANSPOSED ? inkAt(down, across) : inkAt(across, down);
      if (ink !== undefined) paint(on, (top + y) * on.width + left + x, ink);
    }
  }
}
