import { accessSync, constants, existsSync, realpathSync } from "node:fs";
import { Refusal, UsageError } from "../../common/user-error.ts";
import { WAKE_THE_CONSOLE } from "./advice.ts";
import { list } from "./arduino-cli.ts";
import { FQBN } from "./board.ts";

/** The META shares these with the Arduino Zero. They cover a running game and the bootloader. */
const VENDOR_ID = 0x2341;
const PRODUCT_IDS = [0x804d, 0x004d, 0x824d, 0x024d];

export const LIST_PORTS = ["board", "list", "--discovery-timeout", "2s"];

interface BoardList {
  detected_ports: {
    matching_boards: { fqbn: string }[];
    port: { address: string; properties: { vid: string; pid: string } };
  }[];
}

export interface Ports {
  consoles: string[];
  others: string[];
  /** Why the search may have missed a port. */
  warnings: string[];
}

export async function listPorts(): Promise<Ports> {
  const { detected_ports: detected, warnings } = await list<BoardList>(...LIST_PORTS);
  const ports: Ports = { consoles: [], others: [], warnings: warnings ?? [] };
  for (const { port, matching_boards: boards } of detected ?? []) {
    if (!port?.address) continue;
    const { vid, pid } = port.properties ?? {};
    const isConsole =
      boards?.some(({ fqbn }) => fqbn === FQBN) ||
      (parseInt(vid ?? "", 16) === VENDOR_ID && PRODUCT_IDS.includes(parseInt(pid ?? "", 16)));
    (isConsole ? ports.consoles : ports.others).push(port.address);
  }
  return ports;
}

export function noConsoleAdvice({ others, warnings }: Ports): string {
  const seen = others.length > 0 ? [`Other ports: ${others.join(", ")}.`] : [];
  const doubts = warnings.map((warning) => `arduino-cli warns: ${warning}`);
  return [WAKE_THE_CONSOLE, ...seen, ...doubts].join("\n");
}

export function onlyConsole(ports: Ports): string {
  const { consoles } = ports;
  if (consoles.length === 1) return consoles[0];
  if (consoles.length === 0) throw new Refusal(`No console was found. ${noConsoleAdvice(ports)}`);
  throw new UsageError(
    `Several consoles are connected: ${consoles.join(", ")}. Choose one with --port, such as ` +
      `--port ${consoles[0]}. An Arduino Zero looks the same as a console.`,
  );
}

/** The name that arduino-cli knows a port by, from any of those that its system gives it. */
export function canonicalPort(port: string): string {
  const windows = /^(?:\\\\\.\\)?(COM\d+):?$/i.exec(port);
  if (windows) return windows[1].toUpperCase();
  // macOS has each port twice, and the tty one waits for a carrier signal.
  if (port.startsWith("/dev/tty.")) return port.replace("tty.", "cu.");
  // The uploader takes only the last part of the name, so a link such as by-id/… would mislead it.
  return existsSync(port) ? realpathSync(port) : port;
}

/** Only Unix has ports that are files with permissions. */
export function isForbidden(port: string): boolean {
  try {
    accessSync(port, constants.R_OK | constants.W_OK);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EACCES";
  }
}
