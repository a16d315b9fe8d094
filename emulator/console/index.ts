export { Machine, SCREEN_HEIGHT, SCREEN_WIDTH } from "../facade/machine.ts";
export type { PowerOnInputs, SoundCall } from "../facade/machine.ts";
export { describeMode, modeOf, pictureOf, pictureWidth, RGB565_MODE } from "./display-mode.ts";
export type { DisplayMode } from "./display-mode.ts";
export { frameHash } from "./frame-hash.ts";
export { HeadlessConsole } from "./headless-console.ts";
export { SaveFile, SaveFileError } from "./save-file.ts";
export { SAMPLE_RATE, Synthesizer } from "./synthesizer.ts";
