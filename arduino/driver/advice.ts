import { UserError } from "../../common/user-error.ts";
import { indented } from "./arduino-cli.ts";

export const JOIN_SERIAL_GROUP =
  'Join the group that owns the port, then log out and in again: "sudo usermod -aG dialout $USER" ' +
  "(the group is uucp on Arch).";

export const WAKE_THE_CONSOLE =
  "Switch the console on, and try another USB cable, since some carry only power. If that is not " +
  'enough, press reset twice quickly, and list the ports again with "gbts doctor". ' +
  'Or use the SD card: "gbts package".';

export interface Failure {
  step: "compile" | "upload";
  /** What arduino-cli and its tools printed. */
  complaint: string;
  /** The paths that the step was given. */
  paths: string[];
  platform: NodeJS.Platform;
}

interface Advice {
  applies(failure: Failure): boolean;
  remedy: string;
  missingTool?: boolean;
}

const says =
  (pattern: RegExp) =>
  ({ complaint }: Failure): boolean =>
    pattern.test(complaint);

const uploadSays =
  (pattern: RegExp) =>
  ({ step, complaint }: Failure): boolean =>
    step === "upload" && pattern.test(complaint);

/** The first that applies is given, so a cause comes before the symptoms that follow from it. */
const ADVICE: Advice[] = [
  {
    applies: says(/bad CPU type in executable/i),
    remedy:
      'The board\'s tools are Intel programs. Install Rosetta 2: "softwareupdate --install-rosetta".',
    missingTool: true,
  },
  {
    applies: says(/platform not installed/i),
    remedy: 'The core gamebuino:samd is not installed. Run "gbts setup".',
    missingTool: true,
  },
  {
    applies: says(/Gamebuino-Meta\.h: No such file/i),
    remedy: 'The library Gamebuino META is not installed. Run "gbts setup".',
    missingTool: true,
  },
  {
    applies: says(
      /\bsam\.h: No such file|\{runtime\.tools\.|(arm-none-eabi-g\+\+|bossac)(\.exe)?"?: (no such file|(executable file |command )?not found|file does not exist)/i,
    ),
    remedy:
      'The core arduino:samd, which brings the compiler and the uploader, is not installed. Run "gbts setup".',
    missingTool: true,
  },
  {
    applies: says(/region .?FLASH.? overflowed|Sketch too big|text section exceeds/i),
    remedy: "The game does not fit in flash. Shrink its largest images and constant tables.",
  },
  {
    applies: says(/region .?RAM.? overflowed|data section exceeds/i),
    remedy:
      "The game does not fit in RAM. Shrink its largest arrays, or make constant ones readonly.",
  },
  {
    applies: (failure) => failure.platform !== "win32" && uploadSays(/permission denied/i)(failure),
    remedy: `You may not use the port. ${JOIN_SERIAL_GROUP}`,
  },
  {
    applies: uploadSays(/\bbusy\b|access is denied|permission denied/i),
    remedy: "Another program holds the port. Close any serial monitor, then try again.",
  },
  {
    applies: uploadSays(/No device found on|no upload port|port not found/i),
    remedy: `The console did not answer. ${WAKE_THE_CONSOLE}`,
  },
  {
    applies: ({ step, platform }) => step === "upload" && platform === "linux",
    remedy:
      "Try again. If uploads fail now and then, ModemManager may be probing the port: " +
      '"sudo systemctl stop ModemManager". Or use the SD card: "gbts package".',
  },
  {
    applies: ({ step }) => step === "upload",
    remedy: `Try again. ${WAKE_THE_CONSOLE}`,
  },
  {
    applies: ({ platform, complaint, paths }) =>
      platform === "win32" && /\P{ASCII}/u.test([complaint, ...paths].join()),
    remedy:
      "On Windows the compiler may fail on a path with accents. Pass --build-path a folder without " +
      'any, such as C:\\gbts\\build. Set ARDUINO_DIRECTORIES_DATA to another, and run "gbts setup".',
  },
];

const OTHERWISE =
  'Run "gbts doctor" to check the cores and the library. If they are right and the error lies in ' +
  "the generated sketch, it is a bug in gamebuino-ts: please report it with the game's source.";

/** The tools' own words, then what to do about them. */
export function explain(failure: Failure): UserError {
  const advice = ADVICE.find(({ applies }) => applies(failure));
  return new UserError(
    `arduino-cli could not ${failure.step} the game:\n${indented(failure.complaint)}\n` +
      (advice?.remedy ?? OTHERWISE),
    advice?.missingTool ? 2 : 1,
  );
}
