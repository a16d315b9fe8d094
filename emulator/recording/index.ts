export { MAX_FILE_BYTES, MAX_FRAMES, MAX_WORDS, RECORDING_EXTENSION } from "./format.ts";
export { looksLikeRecording, parseRecording } from "./parse.ts";
export { formatRecording } from "./print.ts";
