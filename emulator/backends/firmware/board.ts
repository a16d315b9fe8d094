import { setImmediate } from "node:timers/promises";
import { Refusal } from "../../../common/user-error.ts";
import type { DisplayMode } from "../../console/index.ts";
import type { RunInputs } from "../../inputs.ts";
import { CARD_HEADER_BYTES, standInCard } from "../library-data.ts";
import { Crash, LIGHT_COUNT, SCREEN_PIXELS } from "../run.ts";
import { Bus, BusError, UNTOUCHED } from "./bus.ts";
import { RAM_BYTES, RAM_START, type Elf } from "./elf.ts";
import { formatDisk, readSave } from "./fat.ts";
import { ConsolePeripherals } from "./peripherals.ts";
import { Processor } from "./processor.ts";
import { SdCard } from "./sd-card.ts";
import { Symbols } from "./symbols.ts";

/** About 10 ms of work, after which other tasks get their turn. */
const SLICE = 200_000;
/** About ten seconds on a console. */
const HANG_INSTRUCTIONS = 300_000_000;

/** A console with a firmware in its flash and, perhaps, a card in its slot. */
export class Board {
  readonly symbols: Symbols;
  readonly peripherals: ConsolePeripherals;
  readonly bus: Bus;
  readonly processor: Processor;
  /** The lowest address that the stack has reached. */
  private deepestSp = RAM_START + RAM_BYTES;
  /** Where the statics and the known heap end. */
  private stackFloor: number;
  /** The address of the display's width, which its height follows and its colour mode precedes. */
  private displayWidthAt = 0;
  private slicesWithoutFrame = 0;
  private readonly disk: Buffer;

  constructor(elf: Elf, inputs: RunInputs, name: string) {
    this.symbols = new Symbols(elf);
    const folder = this.symbols.sketchName ?? name;
    const card = standInCard(inputs, folder);
    this.disk = formatDisk(folder, inputs.card ? inputs.save : null);
    this.peripherals = new ConsolePeripherals(inputs.card ? new SdCard(this.disk) : undefined);
    this.bus = new Bus(elf, this.peripherals);
    this.bus.card.set(card);
    this.processor = new Processor(this.bus);
    this.stackFloor = this.symbols.find("end")?.address ?? RAM_START;
    this.hookClock();
    this.hookCardTransfers();
  }

  /** Hooks a function, if the firmware has it. `parameters` is the end of an overload's symbol. */
  onCall(name: string, action: (...values: number[]) => void, parameters?: string): void {
    const { registers } = this.processor;
    const symbol = this.symbols.find(name, parameters);
    if (!symbol) return;
    this.processor.hook(symbol.address, () => action(registers[0], registers[1], registers[2]));
  }

  /** No timer runs, so a millisecond passes whenever the firmware looks at the clock or waits. */
  private hookClock(): void {
    const ticks = this.symbols.findStatic("_ulTickCount")?.address;
    if (!ticks) return;
    const tick = (): void => this.bus.writeUint32(ticks, this.bus.readUint32(ticks) + 1);
    this.onCall("millis", tick);
    this.onCall("yield", tick);
  }

  /** The library moves the card's blocks with the DMA controller, whose work these do. */
  private hookCardTransfers(): void {
    const { bus, peripherals, processor } = this;
    const receive = (_: number, bytes: number, count: number): void => {
      for (let i = 0; i < count; i++) bus.writeUint8(bytes + i, peripherals.exchange(0xff));
      processor.returnNow();
    };
    const send = (_: number, bytes: number, count: number): void => {
      for (let i = 0; i < count; i++) peripherals.exchange(bus.readUint8(bytes + i));
      processor.returnNow();
    };
    this.onCall("SdSpiAltDriver::receive", receive, "EPhj");
    this.onCall("SdSpiAltDriver::send", send, "EPKhj");
  }

  /** Runs until a hook stops the processor. Throws a `Crash` if the console would stop first. */
  async run(): Promise<void> {
    const { processor } = this;
    const where = (): string => `in ${this.symbols.functionAt(processor.lastPc)}`;
    while (!processor.stopped) {
      try {
        processor.run(SLICE);
      } catch (error) {
        if (!(error instanceof BusError)) throw error;
        this.checkStack();
        throw new Crash(`The processor faulted ${where()}: ${error.message}.`);
      }
      this.checkStack();
      if (processor.isInEmptyLoop) throw new Crash(`The sketch hangs for good ${where()}.`);
      if (++this.slicesWithoutFrame * SLICE > HANG_INSTRUCTIONS) {
        throw new Crash(`A frame did not end in about ten seconds of console time, ${where()}.`);
      }
      await setImmediate();
    }
  }

  noteFrame(): void {
    this.slicesWithoutFrame = 0;
  }

  /** The lowest stack pointer since the last call. */
  takeLowestSp(): number {
    this.checkStack();
    const lowest = this.processor.lowestSp;
    this.processor.lowestSp = this.processor.sp;
    return lowest;
  }

  private checkStack(): void {
    this.deepestSp = Math.min(this.deepestSp, this.processor.lowestSp);
    if (this.deepestSp >= this.stackFloor) return;
    throw new Crash("The stack ran into the game's data. Use less static RAM or a smaller stack.");
  }

  /** The bytes between the heap and the stack's deepest reach that nothing has written. */
  get untouchedRam(): number {
    const belowStack = this.bus.ram.subarray(0, this.deepestSp - RAM_START);
    return belowStack.length - 1 - belowStack.findLastIndex((byte) => byte !== UNTOUCHED);
  }

  /** The real library reads an SD card; the stand-in has its file in memory. */
  get save(): Uint8Array | null {
    if (!this.symbols.find("board::card")) return readSave(this.disk);
    const size = Buffer.from(this.bus.card.buffer).readUInt32LE(4);
    return size > 0 ? this.bus.card.slice(CARD_HEADER_BYTES, CARD_HEADER_BYTES + size) : null;
  }

  /** Live views of the screen and the lights. They exist once `gb` is constructed. */
  findImages(): { screen: Uint16Array; lights: Uint16Array } {
    const screen = this.findImage(80, 64, SCREEN_PIXELS);
    this.stackFloor = Math.max(this.stackFloor, RAM_START + screen.byteOffset + screen.byteLength);
    return { screen, lights: this.findImage(2, 4, LIGHT_COUNT) };
  }

  get displayMode(): DisplayMode {
    const { bus, symbols, displayWidthAt: at } = this;
    const size = { width: bus.readUint16(at), height: bus.readUint16(at + 2) };
    if (bus.readUint8(at - 2) === 0) return size;
    const pointer =
      symbols.find("Gamebuino_Meta::Graphics::colorIndex") ??
      symbols.require("Gamebuino_Meta::Image::colorIndex");
    const colors = bus.readUint32(pointer.address);
    const palette = Array.from({ length: 16 }, (_, index) => bus.readUint16(colors + 2 * index));
    return { ...size, palette };
  }

  /** An image in `gb` is known by its width, height and buffer, so no layout is assumed. */
  private findImage(width: number, height: number, pixels: number): Uint16Array {
    const { address, size } = this.symbols.require("gb");
    const gb = Buffer.from(this.bus.peek(address).subarray(0, size));
    for (let at = 0; at + 8 <= gb.length; at += 4) {
      const offset = gb.readUInt32LE(at + 4) - RAM_START;
      const isInRam = offset >= 0 && offset % 2 === 0 && offset + 2 * pixels <= RAM_BYTES;
      if (isInRam && gb.readUInt16LE(at) === width && gb.readUInt16LE(at + 2) === height) {
        if (pixels === SCREEN_PIXELS) this.displayWidthAt = address + at;
        return new Uint16Array(this.bus.ram.buffer, offset, pixels);
      }
    }
    throw new Refusal(
      "The firmware has no 80x64 screen: it uses another display mode, or RAM ran out. " +
        "Remove DISPLAY_MODE from config-gamebuino.h, or use less static RAM.",
    );
  }
}
