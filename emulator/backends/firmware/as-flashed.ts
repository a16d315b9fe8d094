import { setImmediate } from "node:timers/promises";
import { CYCLES_PER_SECOND } from "../../../common/console.ts";
import { RGB565_MODE, SaveFile, type DisplayMode } from "../../console/index.ts";
import { findFile, type CardFiles } from "../../hardware/parts/fat.ts";
import { PANEL_HEIGHT, PANEL_WIDTH } from "../../hardware/parts/panel.ts";
import { placeOf, stopMessage } from "../../hardware/stop-message.ts";
import { WholeConsole } from "../../hardware/whole-console.ts";
import type { RunInputs, StartInputs } from "../../inputs.ts";
import { LANGUAGE_CODES, logDecoder } from "../library-data.ts";
import { Crash, type Backend, type Ending, type Observer } from "../run.ts";
import { HANG_SECONDS, SLICE } from "./board.ts";
import type { Symbols } from "./symbols.ts";

export interface FlashedFirmware {
  bin: Uint8Array;
  /** They name functions in messages, and give the log, which would otherwise need USB. */
  symbols?: Symbols;
  powerOn?: boolean;
  /** What is on the card, beside the settings and the save. */
  files?: CardFiles;
  /** The folder of the save, if the run has one. */
  folder?: string;
}

/** A second read of the buttons sooner than this is part of the same frame. */
const SHORTEST_FRAME = CYCLES_PER_SECOND / 200;

/** Runs any firmware with no help from its symbols. The top bit of a button mask is HOME. */
export function flashedBackend(firmware: FlashedFirmware): Backend {
  return (inputs, observer) => new FlashedRun(firmware, inputs, observer).play();
}

/**
 * A frame is a full transfer to the panel. The HOME menu and some games draw on the panel piece by
 * piece, and there a frame lasts from one read of the buttons to the next.
 */
class FlashedRun {
  private readonly console: WholeConsole;
  private frame = 0;
  private frameBeganAt = 0;
  private buttonsReadAt = Infinity;
  private ending?: Ending;

  constructor(
    private readonly firmware: FlashedFirmware,
    private readonly inputs: RunInputs,
    private readonly observer: Observer,
  ) {
    const card = new Map([...(firmware.files ?? []), ["SETTINGS.SAV", settingsFile(inputs)]]);
    if (inputs.save) card.set(this.savePath, inputs.save);
    this.console = new WholeConsole(firmware.bin, {
      card: inputs.card ? card : undefined,
      powerOn: firmware.powerOn,
      seed: inputs.seed,
      onTransfer: () => this.endFrame(),
      onButtons: () => this.readButtons(),
    });
    this.hookLog();
  }

  async play(): Promise<Ending> {
    const { console, firmware } = this;
    const functionAt = (address: number): string | undefined =>
      console.launched ? undefined : firmware.symbols?.functionAt(address);
    if (this.inputs.buttons.length === 0) return {};
    for (let [written, drawnAt] = [0, 0]; !this.ending; await setImmediate()) {
      try {
        console.run(SLICE);
      } catch (error) {
        return (
          this.ending ?? { failure: new Crash(stopMessage(error, console.chip.core, functionAt)) }
        );
      }
      if (console.panel.written !== written)
        [written, drawnAt] = [console.panel.written, console.now];
      if (console.now - Math.max(drawnAt, this.frameBeganAt) > HANG_SECONDS * CYCLES_PER_SECOND) {
        const where = placeOf(console.chip.core.threadPc, functionAt);
        return {
          failure: new Crash(
            `Nothing was drawn for ${HANG_SECONDS} seconds of console time, ${where}.`,
          ),
        };
      }
    }
    return this.ending;
  }

  private get savePath(): string {
    return `${this.firmware.folder}/SAVE.SAV`;
  }

  private readButtons(): void {
    const { console } = this;
    if (console.now - this.buttonsReadAt > SHORTEST_FRAME) this.endFrame();
    this.buttonsReadAt = Math.min(this.buttonsReadAt, console.now);
    console.buttons = this.inputs.buttons[this.frame] ?? 0;
  }

  private endFrame(): void {
    if (this.ending) return;
    const { console } = this;
    const millis = Math.round((1000 * (console.now - this.frameBeganAt)) / CYCLES_PER_SECOND);
    [this.frameBeganAt, this.buttonsReadAt] = [console.now, Infinity];
    const [picture, mode] = plainestPicture(console.panel.pixels);
    if (!this.observer.frame(picture, console.lights.colors, millis, mode)) this.ending = {};
    else if (++this.frame === this.inputs.buttons.length) {
      this.ending = { save: findFile(console.files, this.savePath) ?? null };
    }
    if (this.ending) console.pause();
  }

  private hookLog(): void {
    const { core, bus } = this.console.chip;
    const write = this.firmware.symbols?.find("Serial_::write", "EPKhj");
    const decode = logDecoder(this.observer.log);
    if (!write) return;
    core.hook(write.address, () => {
      const [, bytes, count] = core.registers;
      decode(bus.peek(bytes).subarray(0, count));
      core.returnNow(count);
    });
  }
}

/** The system's own save. Its last block says that the loader has asked its first questions. */
function settingsFile({ volume, mute, language }: StartInputs): Uint8Array {
  const file = SaveFile.create("GBMS", 32);
  const blocks = { 0: volume, 1: Number(mute), 3: LANGUAGE_CODES[language], 5: 1 };
  for (const [block, value] of Object.entries(blocks)) file.setInteger(Number(block), value);
  return file.toBytes();
}

/** A doubled 80x64 picture is given as that, so that its hash is the one that the emulator gives. */
function plainestPicture(panel: Uint16Array): [Uint16Array, DisplayMode] {
  const half = new Uint16Array(panel.length / 4);
  for (let place = 0; place < panel.length; place++) {
    const [x, y] = [place % PANEL_WIDTH, Math.floor(place / PANEL_WIDTH)];
    const at = (y >> 1) * RGB565_MODE.width + (x >> 1);
    if (((x | y) & 1) === 0) half[at] = panel[place];
    else if (half[at] !== panel[place])
      return [panel, { width: PANEL_WIDTH, height: PANEL_HEIGHT }];
  }
  return [half, RGB565_MODE];
}
