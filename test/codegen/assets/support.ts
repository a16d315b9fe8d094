import { join } from "node:path";
import { PNG } from "pngjs";
import { convertFile } from "../../../codegen/assets/convert.ts";
import { temporaryFolder } from "../../support/workspace.ts";

/** What an import of that file gives, or its problem. */
export function convert(name, content) {
  const converted = convertFile(join(temporaryFolder({ [name]: content }), name));
  if ("code" in converted) return `${converted.code} ${converted.message} ${converted.remedy}`;
  return ArrayBuffer.isView(converted.value) ? [...converted.value] : converted.value;
}

/** `colorAt` gives an RGB565 colour, or null for a transparent pixel. */
export function pngOf(width, height, colorAt) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const color = colorAt(at % width, Math.floor(at / width));
    if (color !== null)
      png.data.set([(color >> 11) << 3, (color >> 5) << 2, color << 3, 255], 4 * at);
  }
  return PNG.sync.write(png);
}

/** `levels` go from -1 to 1, with the channels interleaved. */
export function wavOf(levels, options = {}) {
  const { rate = 44_100, bits = 16, channels = 1, encoding = 1, extensible = false } = options;
  const bytes = bits / 8;
  const data = Buffer.alloc(levels.length * bytes);
  levels.forEach((level, at) => {
    if (encoding === 3) data[bits === 32 ? "writeFloatLE" : "writeDoubleLE"](level, at * bytes);
    else if (bits === 8) data[at] = 128 + level * 128;
    else data.writeIntLE(Math.round(level * 2 ** (bits - 1)), at * bytes, bytes);
  });
  const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);
  const longs = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const chunk = (id, ...parts) => {
    const body = Buffer.concat(parts);
    return Buffer.concat([
      Buffer.from(id),
      longs(body.length),
      body,
      Buffer.alloc(body.length % 2),
    ]);
  };
  const format = chunk(
    "fmt ",
    words(extensible ? 0xfffe : encoding, channels),
    longs(rate, rate * channels * bytes),
    words(channels * bytes, bits),
    ...(extensible ? [words(22, bits), longs(3, encoding, 0x100000, 0xaa000080, 0x719b3800)] : []),
  );
  const others = (options.chunks ?? []).map(([id, text]) => chunk(id, Buffer.from(text, "latin1")));
  return chunk("RIFF", Buffer.from("WAVE"), format, ...others, chunk("data", data));
}
