// The editor's types for imported files. A .json file gets its own from TypeScript.

declare module "*.png" {
  /** What `new Image` takes. `_8x8` at the end of the file's name cuts it into frames. */
  const picture: readonly number[];
  export default picture;
}

declare module "*.wav" {
  /** A sample for `gb.sound.play`. */
  const sample: readonly number[];
  export default sample;
}

declare module "*.tmj" {
  /**
   * The custom properties. The compiler knows their names and types from the file. One that only
   * other layers or objects have is 0, "" or false here.
   */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each map has its own
  type Properties = Record<string, any>;

  interface TileLayer {
    name: string;
    /** In tiles. */
    width: number;
    height: number;
    /** The layer's offset, in pixels. */
    x: number;
    y: number;
    visible: boolean;
    /** Row by row, for `gb.display.drawTiles`: 0 is empty, and 1 is the tileset's first tile. */
    data: number[];
    properties: Properties;
  }

  interface MapObject {
    id: number;
    name: string;
    /** Tiled calls it the class. */
    type: string;
    /** The name of its layer. */
    layer: string;
    /** The top left corner, in pixels. */
    x: number;
    y: number;
    width: number;
    height: number;
    /** The tile that it shows, or 0. */
    tile: number;
    /** A polygon's or a line's corners, from the object's position: x, y, x, y and so on. */
    points: number[];
    properties: Properties;
  }

  interface TiledMap {
    /** In tiles. */
    width: number;
    height: number;
    /** In pixels. */
    tileWidth: number;
    tileHeight: number;
    /** The tile layers, from the bottom up. */
    layers: TileLayer[];
    /** Those of every object layer. */
    objects: MapObject[];
    properties: Properties;
  }

  const map: TiledMap;
  export default map;
}
