import { InvalidArgumentError } from "commander";
import { BUTTON_NAMES, HOME, REPAINT } from "../../emulator/inputs.ts";

/** Buttons that are down from one frame to another, both included. */
export interface Press {
  first: number;
  last: number;
  mask: number;
}

/** Reads `7:A,20-30:LEFT+B`, and adds to the presses of an earlier `--press`. */
export function parsePresses(text: string, earlier: Press[] = []): Press[] {
  const items = text.split(",").filter((item) => item.trim() !== "");
  return [...earlier, ...items.map((item) => parsePress(item.trim()))];
}

function parsePress(item: string): Press {
  const [, from, to = from, names] = /^(\d+)(?:\s*-\s*(\d+))?\s*:(.+)$/.exec(item) ?? [];
  if (!names) throw new InvalidArgumentError(`"${item}" is no press. Write 7:A or 20-30:LEFT.`);
  const [first, last] = [Number(from), Number(to)];
  if (first === 0)
    throw new InvalidArgumentError(`Frames count from 1, so "${item}" is too early.`);
  if (last < first) throw new InvalidArgumentError(`"${item}" ends before it starts.`);
  return { first, last, mask: names.split("+").reduce((mask, name) => mask | bitOf(name), 0) };
}

/** Reads `7,20-22`. */
export function parseRepaints(text: string, earlier: Press[] = []): Press[] {
  if (!/^[\d\s,-]*$/.test(text)) throw new InvalidArgumentError("Give frames, such as 7,20.");
  const presses = parsePresses(text.replace(/\d\s*(?=,|$)/g, "$&:A"));
  return [...earlier, ...presses.map((press) => ({ ...press, mask: REPAINT }))];
}

function bitOf(text: string): number {
  const name = text.trim().toUpperCase();
  const place = BUTTON_NAMES.findIndex((known) => known === name);
  if (place >= 0) return 1 << place;
  if (name === "HOME") return HOME;
  const known = BUTTON_NAMES.join(", ");
  throw new InvalidArgumentError(`There is no button "${text}". A game's buttons are ${known}.`);
}

export function masksOf(presses: Press[], frames: number): Uint8Array {
  const masks = new Uint8Array(frames);
  for (const { first, last, mask } of presses) {
    for (let frame = first; frame <= Math.min(last, frames); frame++) masks[frame - 1] |= mask;
  }
  return masks;
}
