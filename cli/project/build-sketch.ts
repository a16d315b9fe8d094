import { basename } from "node:path";
import { otherSketches, sketchPath, sketchState } from "../../arduino/driver/sketch-folder.ts";
import { writeSketchFolder, type Sketch } from "../../arduino/driver/sketch-folder.ts";
import { nameProblem, usableName } from "../../arduino/driver/sketch-name.ts";
import type { SketchFiles } from "../../common/sketch.ts";
import { Refusal } from "../../common/user-error.ts";
import { shownPath } from "../../common/shown-path.ts";

const KEPT_BECAUSE = {
  edited: "was edited by hand",
  foreign: "may be written by hand, since gbts has no checksum of it",
};

/** Brings a sketch folder up to date, and says in a line what that took. */
export function buildSketch(folder: string, game: Sketch, force = false): string {
  const ino = shownPath(sketchPath(folder));
  const { state, path } = sketchState(folder, game.sketch);
  if ((state === "edited" || state === "foreign") && !force) {
    throw new Refusal(
      `${shownPath(path)} ${KEPT_BECAUSE[state]}, so it stays as it is. "gbts diff" shows what would be ` +
        "lost. Move that into the game's source, then add --force to overwrite the sketch.",
    );
  }
  writeSketchFolder(folder, game);
  warnAboutFolder(folder);
  return state === "current" ? `${ino} is up to date.` : `Wrote ${ino}.`;
}

/** Refuses a folder whose sketch is not this one, and writes nothing. */
export function checkSketch(folder: string, sketch: SketchFiles): string {
  const { state, path } = sketchState(folder, sketch);
  const file = shownPath(path);
  if (state === "current") return `${file} is up to date.`;
  if (state === "missing") throw new Refusal(`${file} is missing. Write it with "gbts build".`);
  if (state === "stale") throw new Refusal(`${file} is stale. Update it with "gbts build".`);
  throw new Refusal(
    `${file} is stale and ${KEPT_BECAUSE[state]}. Compare it with "gbts diff", ` +
      'and overwrite it with "gbts build --force".',
  );
}

function warnAboutFolder(folder: string): void {
  const name = basename(folder);
  const problem = nameProblem(name);
  if (problem) {
    console.error(
      `warning: The sketch is named after its folder, and the console cannot take "${name}": ` +
        `the name ${problem}. Choose a folder such as ${usableName(name)}.`,
    );
  }
  for (const other of otherSketches(folder)) {
    console.error(`warning: Arduino compiles ${other} too. Move it out of ${shownPath(folder)}.`);
  }
}
