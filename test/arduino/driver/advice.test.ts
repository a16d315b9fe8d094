import { join } from "node:path";
import { expect, test } from "vitest";
import { explain } from "../../../arduino/driver/advice.ts";
import { compileFirmware } from "../../../arduino/driver/compile-firmware.ts";
import { upload } from "../../../arduino/driver/upload.ts";
import { arduinoMachine } from "../../support/arduino-machine.ts";
import { temporaryFolder } from "../../support/workspace.ts";

async function compileAndUpload() {
  const root = temporaryFolder({ "Game/Game.ino": "" });
  const build = { sketchFolder: join(root, "Game"), outputFolder: join(root, "out") };
  await compileFirmware(build);
  await upload(build, "/dev/ttyACM90");
}

test.for([
  [{ cores: {} }, /platform not installed\nThe core gamebuino:samd.*gbts setup/, 2],
  [{ cores: { "gamebuino:samd": "1.2.2" } }, /\nThe core arduino:samd.*gbts setup/, 2],
  [{ compilerError: "fatal error: sam.h: No such file or directory" }, /core arduino:samd/, 2],
  [{ compilerError: "fork/exec /bin/arm-none-eabi-g++: no such file" }, /core arduino:samd/, 2],
  [{ libraries: {} }, /\nThe library Gamebuino META.*gbts setup/, 2],
  [{ compilerError: "arm-none-eabi-g++: bad CPU type in executable" }, /Rosetta 2/, 2],
  [{ compilerError: "ld: region `FLASH' overflowed by 8 bytes" }, /not fit in flash/, 1],
  [{ compilerError: "ld: region RAM overflowed with stack" }, /not fit in RAM/, 1],
  [{ compilerError: "Game.ino:12:3: error: odd" }, /12:3: error: odd[^]*gbts doctor/, 1],
  [{ output: { elf: "" } }, /wrote no .*Game\.ino\.bin/, 1],
  [{ uploaderError: "opening port: Permission denied" }, /dialout.*uucp/, 1],
  [{ uploaderError: "Serial port busy" }, /serial monitor/, 1],
  [{ ports: [] }, /No device found[^]*cable.*reset twice.*SD card/, 1],
  [{ uploaderError: "SAM-BA operation failed" }, /SAM-BA[^]*\nTry again/, 1],
])("arduino-cli on a machine with %j", async ([changes, advice, exitCode]) => {
  arduinoMachine(changes);
  const refusal = { exitCode, message: expect.stringMatching(advice) };
  await expect(compileAndUpload()).rejects.toMatchObject(refusal);
});

test.for([
  ["linux", "upload", "SAM-BA operation failed", "/a", "ModemManager", "dialout"],
  ["darwin", "upload", "SAM-BA operation failed", "/a", "reset twice", "ModemManager"],
  ["win32", "upload", "Permission denied", "C:\\a", "serial monitor", "dialout"],
  ["win32", "compile", "exit status 1", "C:\\Zoé", "ARDUINO_DIRECTORIES_DATA", "bug"],
  ["win32", "compile", "exit status 1", "C:\\Zoe", "gbts doctor", "accents"],
  ["linux", "compile", "a.o: Permission denied", "/Zoé", "gbts doctor", "dialout"],
])(
  "on %s, a failed %s (%s, %s) brings up %s",
  ([platform, step, complaint, path, said, unsaid]) => {
    const { message } = explain({ platform, step, complaint, paths: [path] });
    expect(message).toContain(said);
    expect(message).not.toContain(unsaid);
  },
);
