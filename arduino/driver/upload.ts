import { explain } from "./advice.ts";
import { ask } from "./arduino-cli.ts";
import { FQBN } from "./board.ts";
import type { FirmwareBuild } from "./compile-firmware.ts";
import { canonicalPort, isForbidden, listPorts, onlyConsole } from "./ports.ts";

export function uploadArguments(build: FirmwareBuild, port: string): string[] {
  const { outputFolder, sketchFolder } = build;
  return [
    "upload",
    "--fqbn",
    FQBN,
    "-p",
    port,
    "--input-dir",
    outputFolder,
    sketchFolder,
    "--json",
  ];
}

/** Looks for the console anew each time, since its port can change. A chosen port is always tried. */
export async function findConsole(chosen?: string): Promise<string> {
  const ports = await listPorts();
  if (chosen === undefined) return onlyConsole(ports);
  const port = canonicalPort(chosen);
  if (!ports.consoles.includes(port)) {
    const found = ports.consoles.join(", ") || "none";
    console.error(`warning: arduino-cli sees no console on ${port}. Consoles found: ${found}.`);
  }
  return port;
}

export async function upload(build: FirmwareBuild, port: string): Promise<void> {
  const { ok, complaint } = await ask(uploadArguments(build, port));
  if (ok) return;
  // The uploader itself reports a port that it may not open as "No device found".
  const cause = isForbidden(port) ? `\n${port}: Permission denied` : "";
  throw explain({
    step: "upload",
    complaint: complaint + cause,
    paths: [build.outputFolder, build.sketchFolder],
    platform: process.platform,
  });
}
