import { CYCLES_PER_SECOND } from "../../../common/console.ts";
import type { CardFiles } from "../../hardware/parts/fat.ts";
import { stopMessage } from "../../hardware/stop-message.ts";
import { WholeConsole } from "../../hardware/whole-console.ts";
import { isSameBlock } from "../keeping/blocks.ts";
import type { Advance, Report, Start } from "./protocol.ts";

const CYCLES_PER_MILLI = CYCLES_PER_SECOND / 1000;
/** After this long without a write, the files on the card are taken to be whole. */
const SETTLING_CYCLES = 50 * CYCLES_PER_MILLI;
/** Drawing that no full transfer and no button read follows is shown after this long. */
const SHOWING_CYCLES = 200 * CYCLES_PER_MILLI;
/** A game that never stops writing has its files taken this often, between two of its frames. */
const BUSY_CYCLES = 1000 * CYCLES_PER_MILLI;
const MAX_WAITING_MASKS = 6;

/** Runs the whole console for the page, a stretch of time at each request. */
export class FirmwareRunner {
  private readonly console: WholeConsole;
  private readonly screen: Uint16Array;
  private pictures = 0;
  private shown = { at: 0, written: 0 };
  /** Each change of the buttons waits for a read of its own, so that no tap is lost. */
  private readonly masks: number[] = [];
  private lastMask = 0;
  private files: CardFiles;
  /** The card as it last was whole, until it is reported. */
  private wholeFiles?: CardFiles;
  /** The times of the first and the last write that `wholeFiles` has not had. */
  private unread?: { first: number; last: number };
  private writes = 0;

  constructor(private readonly start: Start) {
    const { bin, card, powerOn, seed } = start;
    const onTransfer = (): void => this.show();
    const onButtons = (): void => {
      this.show();
      if (this.unread && this.console.now - this.unread.first > BUSY_CYCLES) this.readCard();
      this.console.buttons = this.masks.shift() ?? this.lastMask;
    };
    this.console = new WholeConsole(bin, { card, powerOn, seed, onTransfer, onButtons });
    this.screen = this.console.panel.pixels.slice();
    this.files = this.console.files;
  }

  advance({ millis, buttons }: Advance): Report {
    const { console, masks } = this;
    if (buttons !== this.lastMask && masks.length < MAX_WAITING_MASKS) masks.push(buttons);
    this.lastMask = buttons;
    let stop: string | undefined;
    try {
      console.run(Math.round(millis * CYCLES_PER_MILLI));
    } catch (error) {
      stop = stopMessage(error, console.chip.core, (address) => this.functionAt(address));
    }
    if (stop || console.now - this.shown.at > SHOWING_CYCLES) this.show();
    return {
      screen: this.screen,
      lights: console.lights.colors,
      samples: console.speaker.take(console.now),
      pictures: this.pictures,
      changes: this.takeChanges(stop !== undefined),
      launched: console.launched,
      stop,
    };
  }

  private functionAt(address: number): string | undefined {
    if (this.console.launched) return undefined;
    return this.start.functions?.findLast(([start]) => start <= address)?.[1];
  }

  /** The panel is copied between pictures, so that the page never shows half of one. */
  private show(): void {
    const { panel, now } = this.console;
    if (panel.written !== this.shown.written) {
      this.screen.set(panel.pixels);
      this.pictures++;
    }
    this.shown = { at: now, written: panel.written };
  }

  private readCard(): void {
    [this.wholeFiles, this.unread] = [this.console.files, undefined];
  }

  private takeChanges(isLastChance: boolean): Report["changes"] {
    const { card, now } = this.console;
    if (card!.writes !== this.writes) this.unread = { first: this.unread?.first ?? now, last: now };
    this.writes = card!.writes;
    if (this.unread && (isLastChance || now - this.unread.last > SETTLING_CYCLES)) this.readCard();
    if (!this.wholeFiles) return [];
    const [before, after] = [this.files, this.wholeFiles];
    [this.files, this.wholeFiles] = [after, undefined];
    return [...new Set([...before.keys(), ...after.keys()])]
      .filter((path) => !isSameBlock(before.get(path), after.get(path)))
      .map((path) => [path, after.get(path)]);
  }
}
