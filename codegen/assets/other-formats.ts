// Formats that people try to import, and how to save each as one that works.

const FORMATS: [remedy: string, extensions: string][] = [
  ["Export it as PNG from a paint program.", "ase aseprite bmp gif jpeg jpg psd svg webp xcf"],
  ["Export it from a sound editor as WAV, with 16-bit PCM.", "aif aiff flac m4a mp3 ogg opus"],
  ["Write its tune as notes, with `music`.", "mid midi mod xm"],
  ['Save it from Tiled as "JSON map files (*.tmj)".', "tmx"],
  ["Import the tileset's picture, with the tile size in its name: tiles_8x8.png.", "tsj"],
  ["Save the data as JSON.", "csv json5 jsonc toml txt xml yaml yml"],
];

/** By extension, with its dot. */
export const OTHER_FORMAT_REMEDIES = new Map(
  FORMATS.flatMap(([remedy, extensions]) =>
    extensions.split(" ").map((extension) => [`.${extension}`, remedy]),
  ),
);
