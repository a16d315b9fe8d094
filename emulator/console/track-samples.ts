import { FIRST_NOTE, SAMPLES_A_TICK, SILENCE } from "../../common/music/pattern.ts";
import type { Track } from "../facade/playback.ts";

/** A stretch of samples that the console's mixer is handed at once. */
interface Piece {
  length: number;
  sampleAt(index: number): number;
}

/** Goes through a sample or music as facade/support/sound/Voice.h and the console's mixer do. */
export class TrackSamples {
  /** The samples that have been played or skipped. */
  position = 0;
  private readonly pieces: Iterator<Piece, undefined>;
  private piece: Piece | undefined;
  private index = 0;

  constructor(track: Track) {
    this.pieces = piecesOf(track);
    this.piece = this.pieces.next().value;
  }

  skip(count: number): void {
    this.position += count;
    this.index += count;
    while (this.piece && this.index >= this.piece.length) {
      this.index -= this.piece.length;
      this.piece = this.pieces.next().value;
    }
  }

  addTo(samples: Float32Array): void {
    for (let at = 0; at < samples.length; at++) {
      const { piece, index } = this;
      // The mixer spends a piece's last sample on fetching the next piece.
      if (piece && index < piece.length - 1) samples[at] += piece.sampleAt(index) - SILENCE;
      this.skip(1);
    }
  }
}

function* piecesOf({ data, isMusic, loops }: Track): Generator<Piece, undefined> {
  let noteLeft = 0;
  do {
    if (!isMusic) yield { length: data.length, sampleAt: (index) => data[index] };
    for (let note = FIRST_NOTE; isMusic && data[note] > 0; note += 2) {
      const wave = data[note];
      const piece: Piece = {
        length: data[wave],
        sampleAt: (index) => (data[wave + 1 + (index >> 1)] >> (8 * (index & 1))) & 0xff,
      };
      for (noteLeft += data[note + 1] * SAMPLES_A_TICK; noteLeft > 0; noteLeft -= piece.length)
        yield piece;
    }
  } while (loops);
}
