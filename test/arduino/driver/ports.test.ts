import { realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { examine } from "../../../arduino/driver/doctor.ts";
import { canonicalPort, listPorts } from "../../../arduino/driver/ports.ts";
import { findConsole, upload } from "../../../arduino/driver/upload.ts";
import { arduinoMachine, consoleOn } from "../../support/arduino-machine.ts";
import { temporaryFolder } from "../../support/workspace.ts";

// Tests may run as root, to whom no file is forbidden.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const accessSync = (path, mode) => {
    if (path === "/dev/ttyLOCKED") throw Object.assign(new Error(), { code: "EACCES" });
    fs.accessSync(path, mode);
  };
  return { ...fs, accessSync };
});

const usb = (address, vid, pid) => ({ port: { address, properties: { vid, pid } } });

test("a console is known by its board or its USB numbers, in any case", async () => {
  const ports = [
    { ...consoleOn("COM3"), port: { address: "COM3" } },
    usb("COM4", "0x2341", "0x804D"),
    usb("COM5", "0X2341", "0x004d"),
    usb("COM6", "0x2341", "0x0043"),
    { port: { address: "COM1", properties: null }, matching_boards: null },
    {},
  ];
  arduinoMachine({ ports });
  expect(await listPorts()).toEqual({
    consoles: ["COM3", "COM4", "COM5"],
    others: ["COM6", "COM1"],
    warnings: [],
  });
});

test("no console and several consoles each get their message", async () => {
  const machine = arduinoMachine({ ports: null });
  await expect(findConsole()).rejects.toThrow(/No console was found. Switch the console on/);
  machine.change({ ports: [consoleOn("COM5"), consoleOn("COM7")] });
  await expect(findConsole()).rejects.toThrow(/Several consoles.*COM5, COM7.*--port COM5/);
  expect(await findConsole("com7")).toBe("COM7");
});

test("a port may be named as its system names it", () => {
  const folder = realpathSync(temporaryFolder({ ttyACM0: "" }));
  symlinkSync("ttyACM0", join(folder, "usb-Arduino_LLC"));
  expect(canonicalPort(join(folder, "usb-Arduino_LLC"))).toBe(join(folder, "ttyACM0"));
  expect(canonicalPort("\\\\.\\com12")).toBe("COM12");
  expect(canonicalPort("/dev/tty.usbmodem1101")).toBe("/dev/cu.usbmodem1101");
});

test("a forbidden port is named as the cause, even when the uploader finds no device", async () => {
  arduinoMachine({ ports: [consoleOn("/dev/ttyLOCKED")], uploaderError: "No device found on x" });
  const findings = [];
  for await (const finding of examine()) findings.push(finding);
  expect(findings).toContainEqual({
    verdict: "problem",
    text: "console on /dev/ttyLOCKED, but permission is denied",
    remedy: expect.stringContaining("dialout"),
  });
  const folder = join(temporaryFolder({ "Game/Game.ino": "", "Game/Game.ino.bin": "" }), "Game");
  const build = { sketchFolder: folder, outputFolder: folder };
  await expect(upload(build, "/dev/ttyLOCKED")).rejects.toThrow(/No device[^]*dialout/);
});
