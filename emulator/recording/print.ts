import { BUTTON_NAMES, REPAINT, type RunInputs } from "../inputs.ts";
import { FORMAT, VERSION } from "./format.ts";

/** The text of a recording: JSON, with one line for each button and each message. */
export function formatRecording(inputs: RunInputs, game?: string): string {
  const { seed, card, save, language, volume, mute, buttons, messages } = inputs;
  const header = {
    format: FORMAT,
    version: VERSION,
    ...(game && { game }),
    frames: buttons.length,
  };
  const start = { seed, card, save: save && toHex(save), language, volume, mute };
  const presses = BUTTON_NAMES.map((name, bit) => [name, framesWith(buttons, 1 << bit)] as const)
    .filter(([, frames]) => frames !== "")
    .map(field);
  const deliveries = messages
    .filter(({ frame, words }) => frame <= buttons.length && words.length > 0)
    .map(({ frame, words }) => JSON.stringify({ frame, words }));
  const repaint = framesWith(buttons, REPAINT);
  const fields = [
    ...Object.entries({ ...header, ...start }).map(field),
    `"buttons": {${lines(presses, "  ")}}`,
    ...(repaint ? [field(["repaint", repaint])] : []),
    `"messages": [${lines(deliveries, "  ")}]`,
  ];
  return `{${lines(fields, "")}}\n`;
}

function field([name, value]: readonly [string, unknown]): string {
  return `"${name}": ${JSON.stringify(value)}`;
}

function lines(items: string[], indent: string): string {
  return items.length === 0 ? "" : `\n${indent}  ${items.join(`,\n${indent}  `)}\n${indent}`;
}

function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Such as "7,20-30". */
function framesWith(buttons: Uint8Array, mask: number): string {
  const isDown = (frame: number): boolean => (buttons[frame - 1] & mask) !== 0;
  const ranges: string[] = [];
  for (let frame = 1; frame <= buttons.length; frame++) {
    if (!isDown(frame)) continue;
    const first = frame;
    while (frame < buttons.length && isDown(frame + 1)) frame++;
    ranges.push(first === frame ? `${first}` : `${first}-${frame}`);
  }
  return ranges.join(",");
}
