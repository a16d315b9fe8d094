import { basename } from "node:path";

/** A warning or a note is the lines that lead up to it, its own line, and the quotes below that. */
const LEADS_UP = /^(In .*|\s+(inlined )?from .*|\S.*: (In |At | {2}required ).*)[:,]$/;
const WARNS = /(^|: )warning: /;
const REMARKS = /(^|: )(warning|note): /;
const PLACE = /^(.+?):\d+(:\d+)?: warning: /;

/**
 * The compiler's messages, less the warnings about files outside the sketch. The library and the
 * core give about 200 lines of those in a first build, and nobody who reads them can mend them.
 */
export function sketchWarnings(output: string, sketchFolder: string): string {
  const messages: string[][] = [];
  for (const line of output.split(/\r?\n/)) {
    const last = messages.at(-1);
    const startsAnother = LEADS_UP.test(line) || REMARKS.test(line);
    if (!last || (startsAnother && last.some((each) => REMARKS.test(each)))) messages.push([line]);
    else last.push(line);
  }
  const isOwn = (lines: string[]): boolean => {
    const file = lines.map((line) => PLACE.exec(line)?.[1]).find(Boolean);
    // arduino-cli compiles a copy of the folder, which it calls "sketch".
    const folder = file?.split(/[\\/]/).at(-2);
    return folder === undefined || folder === "sketch" || folder === basename(sketchFolder);
  };
  // A note goes with the warning before it, wherever it points.
  let isShown = true;
  const shown = messages.filter((lines) => {
    if (lines.some((line) => WARNS.test(line))) isShown = isOwn(lines);
    return isShown;
  });
  return shown.flat().join("\n").trim();
}
