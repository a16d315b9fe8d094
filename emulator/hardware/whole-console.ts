import { FLASH_END, FLASH_START } from "../../common/console.ts";
import { installBootloader } from "./bootloader.ts";
import { Chip, type Wiring } from "./chip/chip.ts";
import { PORT_A, PORT_B } from "./chip/ports.ts";
import { Clock } from "./clock.ts";
import { binProblem } from "./firmware-image.ts";
import { Departure } from "./halt.ts";
import { findFile, formatDisk, readDisk, type CardFiles } from "./parts/fat.ts";
import { Lights } from "./parts/lights.ts";
import { Panel } from "./parts/panel.ts";
import { SdCard } from "./parts/sd-card.ts";
import { Speaker } from "./parts/speaker.ts";

/** Pins of port A, then of port B. A device is selected while its pin is low. */
const [LIGHTS_PIN, CARD_SELECT] = [1 << 13, 1 << 27];
const [BUTTONS_SELECT, PANEL_SELECT, PANEL_DATA] = [1 << 3, 1 << 22, 1 << 23];

export interface ConsoleOptions {
  /** What is on the card. Without it, the slot is empty. */
  card?: CardFiles;
  /** Starts cold, with the title screen, and not as after an upload. */
  powerOn?: boolean;
  /** Chooses the analogue noise. */
  seed?: number;
  /** Called when a whole picture has reached the panel. */
  onTransfer?(): void;
  /** Called just before the firmware reads `buttons`. */
  onButtons?(): void;
}

/** A Gamebuino META at the level of its registers. Time passes only in `run`. */
export class WholeConsole {
  readonly panel: Panel;
  readonly lights = new Lights();
  readonly speaker = new Speaker();
  readonly card?: SdCard;
  /** A bit for each button that is down. */
  buttons = 0;
  /** Replaced at each reset. */
  chip: Chip;
  /** The path of the file that the bootloader last flashed, if it has. */
  launched?: string;

  private clock = new Clock();
  /** The time at which the chip was last reset. */
  private resetAt = 0;
  /** What flash is to hold after a reset that is due. */
  private nextFlash?: Uint8Array;

  constructor(
    bin: Uint8Array,
    private readonly options: ConsoleOptions = {},
  ) {
    this.panel = new Panel(() => options.onTransfer?.());
    this.card = options.card && new SdCard(formatDisk(options.card));
    this.chip = this.boot(flashWith(bin), options.powerOn ?? false);
  }

  /** Cycles since the start. */
  get now(): number {
    return this.resetAt + this.clock.now;
  }

  get files(): CardFiles {
    return this.card ? readDisk(this.card.disk) : new Map();
  }

  /** Runs for that many cycles, or until `pause`. Throws a `HardFault` or a `Departure`. */
  run(cycles: number): void {
    this.chip.core.run(this.clock.now + cycles);
    if (!this.nextFlash) return;
    [this.resetAt, this.clock] = [this.now, new Clock()];
    this.chip = this.boot(this.nextFlash, false);
    this.nextFlash = undefined;
  }

  pause(): void {
    this.chip.core.pause();
  }

  private boot(flash: Uint8Array, isPowerOn: boolean): Chip {
    const wiring: Wiring = {
      exchange: (byte) => this.exchange(byte),
      onPins: () => this.lights.setLevel((chip.ports.levels[PORT_A] & LIGHTS_PIN) !== 0, this.now),
      onSpeaker: (level) => this.speaker.setLevel(level, this.now),
      onReset: () => this.restart(chip.bus.flash),
    };
    const chip: Chip = new Chip(this.clock, flash, wiring, isPowerOn, this.options.seed ?? 1);
    installBootloader(chip.core, (path) => this.launch(path));
    return chip;
  }

  private restart(flash: Uint8Array): void {
    this.nextFlash = flash;
    this.pause();
  }

  private launch(path: string): void {
    const bin = findFile(this.files, path);
    const problem = bin ? binProblem(bin) : "is not on the card";
    if (problem) throw new Departure(`The firmware left for ${path}, which ${problem}.`);
    this.launched = path;
    this.restart(flashWith(bin!));
  }

  private exchange(byte: number): number {
    const { levels } = this.chip.ports;
    if (!(levels[PORT_B] & PANEL_SELECT)) {
      if (levels[PORT_B] & PANEL_DATA) this.panel.takeData(byte);
      else this.panel.takeCommand(byte);
    }
    if (!(levels[PORT_B] & BUTTONS_SELECT)) {
      this.options.onButtons?.();
      return ~this.buttons & 0xff;
    }
    return this.card && !(levels[PORT_A] & CARD_SELECT) ? this.card.exchange(byte) : 0xff;
  }
}

function flashWith(bin: Uint8Array): Uint8Array {
  const flash = new Uint8Array(FLASH_END).fill(0xff);
  flash.set(bin, FLASH_START);
  return flash;
}
