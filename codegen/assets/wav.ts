// A WAV file becomes what the console's mixer plays: unsigned bytes, one channel, 44,100 a second.
import wavefile from "wavefile";
import { SAMPLE_RATE } from "../../common/music/pattern.ts";
import { BadAsset, requireRoom, type Conversion } from "./conversion.ts";

const [PCM, FLOAT, EXTENSIBLE] = [1, 3, 0xfffe];
const SILENCE = 128;
const EXPORT = "Export it from a sound editor as WAV, with 16-bit PCM.";

/** The "fmt " chunk, which the package's own types leave open. */
interface Format {
  audioFormat: number;
  subformat: number[];
  numChannels: number;
  sampleRate: number;
  blockAlign: number;
}

interface Recording {
  /** From -1 to 1, with the channels mixed. */
  levels: Float32Array;
  rate: number;
}

export function convertWav(file: Buffer): Conversion {
  const recording = decode(file);
  const value = Uint8Array.from(resampled(recording), (level) =>
    Math.max(0, Math.min(255, Math.round(SILENCE + level * SILENCE))),
  );
  return { value, summary: `${(value.length / SAMPLE_RATE).toFixed(2)} s` };
}

function open(file: Buffer): wavefile.WaveFile {
  try {
    return new wavefile.WaveFile(file);
  } catch {
    const isWav = file.toString("latin1", 8, 12) === "WAVE";
    throw new BadAsset(isWav ? "it is damaged or compressed" : "it is not a WAV file", EXPORT);
  }
}

function decode(file: Buffer): Recording {
  const wav = open(file);
  const { audioFormat, subformat, numChannels, sampleRate, blockAlign } = wav.fmt as Format;
  const encoding = audioFormat === EXTENSIBLE ? subformat[0] & 0xffff : audioFormat;
  if (encoding !== PCM && encoding !== FLOAT) throw new BadAsset("it is compressed", EXPORT);
  const read = readerOf(encoding, blockAlign / numChannels);
  if (!read || sampleRate === 0 || wav.container === "RIFX")
    throw new BadAsset("it is damaged or of a rare kind", EXPORT);

  const { samples, chunkSize } = wav.data as { samples: Uint8Array; chunkSize: number };
  // A file written to a pipe gives its length as nearly 2³¹ or 2³², and ends when it ends.
  if (samples.length < chunkSize && chunkSize < 0x7f00_0000)
    throw new BadAsset("it is cut short", EXPORT);
  // The package includes the byte that pads an odd length.
  const data = Buffer.from(samples.subarray(0, chunkSize));
  const length = Math.floor(data.length / blockAlign);
  if (length === 0) throw new BadAsset("it holds no sound", EXPORT);
  requireRoom(
    Math.round((length * SAMPLE_RATE) / sampleRate),
    "Shorten it: a second takes 44,100 bytes, whatever the file's own rate. Write a tune as notes, with `music`.",
  );
  const levels = Float32Array.from({ length }, (_, index) => {
    let sum = 0;
    for (let channel = 0; channel < numChannels; channel++)
      sum += read(data, index * blockAlign + (channel * blockAlign) / numChannels) || 0;
    return sum / numChannels;
  });
  return { levels, rate: sampleRate };
}

type Reader = (data: Buffer, at: number) => number;

function readerOf(encoding: number, bytes: number): Reader | undefined {
  if (encoding === FLOAT && bytes === 4) return (data, at) => data.readFloatLE(at);
  if (encoding === FLOAT && bytes === 8) return (data, at) => data.readDoubleLE(at);
  if (encoding === FLOAT || ![1, 2, 3, 4].includes(bytes)) return undefined;
  if (bytes === 1) return (data, at) => (data[at] - SILENCE) / SILENCE;
  return (data, at) => data.readIntLE(at, bytes) / 2 ** (8 * bytes - 1);
}

/** A triangular filter: it interpolates a slow recording, and averages a fast one. */
function resampled({ levels, rate }: Recording): Float32Array {
  const step = rate / SAMPLE_RATE;
  const reach = Math.max(1, step);
  const length = Math.max(1, Math.round(levels.length / step));
  return Float32Array.from({ length }, (_, index) => {
    const centre = index * step;
    const last = Math.min(levels.length - 1, centre + reach);
    let [sum, weights] = [0, 0];
    for (let at = Math.max(0, Math.ceil(centre - reach)); at <= last; at++) {
      const weight = 1 - Math.abs(at - centre) / reach;
      sum += weight * levels[at];
      weights += weight;
    }
    return sum / weights;
  });
}
