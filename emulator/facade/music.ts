import { Fault } from "../../common/fault.ts";
import { compose } from "../../common/music/compose.ts";
import { BadMusic } from "../../common/music/notes.ts";

/** A pattern that `music` has made, for `gb.sound.play`. */
export type Music = Uint16Array;

/**
 * One voice of music, for `gb.sound.play`. It becomes a pattern in flash when compiling, so the
 * arguments are literals, or constants of the same file.
 *
 * A note such as `C4`, `F#5` or `Bb3` lasts a beat, and so does the rest `-`. `C4:2` and `C4:1/2`
 * have other lengths. `|` is a bar line, and `volume=2` changes an option from there on.
 */
export function music(
  notes: string,
  options: {
    /** Beats a minute, from 20 to 2,000. The default is 120. */
    tempo?: number;
    /** From 0 to 8. The default, 4, is as loud as `tone`. */
    volume?: number;
    /** The default is "square". */
    wave?: "square" | "pulse" | "triangle" | "saw" | "sine" | "noise";
  } = {},
): Music {
  // Only a game that a test has imported gets here: the compiler replaces every call.
  try {
    return compose(notes, options);
  } catch (error) {
    throw error instanceof BadMusic ? new Fault(`${error.message}. ${error.remedy}`) : error;
  }
}
