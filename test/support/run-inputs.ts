import { DEFAULT_START, type RunInputs } from "../../emulator/inputs.ts";

/** A run of that many frames with no button down, or of those button masks. */
export function inputsOf(frames: number | number[], changes: Partial<RunInputs> = {}): RunInputs {
  return { ...DEFAULT_START, buttons: new Uint8Array(frames as number), messages: [], ...changes };
}

/** A hand-written sketch with the frame of a generated one. */
export function sketchOf({ globals = "", setup = "", loop = "" }) {
  return `#include <Gamebuino-Meta.h>
${globals}
void setup() {
  gb.begin();
  gb.waitForUpdate();
  gb.frameCount = 0;
  ${setup}
}
void loop() {
  gb.waitForUpdate();
  ${loop}
}
`;
}
