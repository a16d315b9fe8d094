import { setImmediate } from "node:timers/promises";
import { CYCLES_PER_SECOND, RAM_BYTES, RAM_START } from "../../../common/console.ts";
import { UNTOUCHED, type Bus } from "../../hardware/bus.ts";
import { Registers } from "../../hardware/chip/registers.ts";
import type { Core } from "../../hardware/core/core.ts";
import { findFile, type CardFiles } from "../../hardware/parts/fat.ts";
import { placeOf, stopMessage } from "../../hardware/stop-message.ts";
import { WholeConsole } from "../../hardware/whole-console.ts";
import type { RunInputs } from "../../inputs.ts";
import { CARD_HEADER_BYTES, LARGEST_SAVE, standInCard } from "../library-data.ts";
import { Crash } from "../run.ts";
import { binOf, type Elf } from "./elf.ts";
import { Processor } from "./processor.ts";
import { Symbols } from "./symbols.ts";

/** After this many cycles, other tasks get their turn. */
export const SLICE = 1_000_000;
export const HANG_SECONDS = 10;
const BRANCH_TO_SELF = 0xe7fe;
/** Where the stand-in library's `board::Card` lies. A console has nothing there. */
const STAND_IN_CARD = 0x70000000;

/** A console, just switched on, with a firmware whose symbols are known. */
export class Board {
  readonly symbols: Symbols;
  readonly console: WholeConsole;
  readonly core: Core;
  readonly bus: Bus;
  readonly processor: Processor;
  private isStopped = false;
  private lastFrameAt = 0;
  private deepestSp = RAM_START + RAM_BYTES;
  private readonly savePath: string;
  /** The real library reads an SD card; the stand-in has its file in memory. */
  private readonly standInCard?: Uint8Array;

  /** `files` lie in the game's folder on the card, beside its save. */
  constructor(elf: Elf, inputs: RunInputs, name: string, files: CardFiles = new Map()) {
    this.symbols = new Symbols(elf);
    const folder = this.symbols.sketchName ?? name;
    const isStandIn = this.symbols.find("board::card") !== undefined;
    this.savePath = `${folder}/SAVE.SAV`;
    const card: CardFiles = new Map(
      [...files].map(([file, bytes]) => [`${folder}/${file}`, bytes]),
    );
    if (inputs.save) card.set(this.savePath, inputs.save);
    this.console = new WholeConsole(binOf(elf), {
      card: inputs.card && !isStandIn ? card : undefined,
      powerOn: true,
    });
    ({ core: this.core, bus: this.bus } = this.console.chip);
    this.processor = new Processor(this.core);
    if (!isStandIn) return;
    this.standInCard = new Uint8Array(CARD_HEADER_BYTES + LARGEST_SAVE);
    this.standInCard.set(standInCard(inputs, folder));
    this.bus.attach(STAND_IN_CARD, new Registers(this.standInCard), this.standInCard.length);
  }

  /** Hooks a function, if the firmware has it. `parameters` is the end of an overload's symbol. */
  onCall(name: string, action: (...values: number[]) => void, parameters?: string): void {
    const { registers } = this.core;
    const symbol = this.symbols.find(name, parameters);
    if (symbol)
      this.core.hook(symbol.address, () => action(registers[0], registers[1], registers[2]));
  }

  /** Runs until a hook calls `stop`. Throws a `Crash` if the console would stop first. */
  async run(): Promise<void> {
    const { console, core, bus } = this;
    const functionAt = (address: number): string => this.symbols.functionAt(address);
    const where = (): string => placeOf(core.threadPc, functionAt);
    for (;;) {
      try {
        console.run(SLICE);
      } catch (error) {
        this.checkStack();
        throw new Crash(stopMessage(error, core, functionAt));
      }
      this.checkStack();
      if (this.isStopped) return;
      if (console.chip.core !== core) throw new Crash(`The sketch resets the console ${where()}.`);
      if (bus.flash16[core.threadPc >> 1] === BRANCH_TO_SELF) {
        throw new Crash(`The sketch hangs for good ${where()}.`);
      }
      if (console.now - this.lastFrameAt > HANG_SECONDS * CYCLES_PER_SECOND) {
        throw new Crash(
          `A frame did not end in ${HANG_SECONDS} seconds of console time, ${where()}.`,
        );
      }
      await setImmediate();
    }
  }

  stop(): void {
    this.isStopped = true;
    this.console.pause();
  }

  noteFrame(): void {
    this.lastFrameAt = this.console.now;
  }

  /** The lowest stack pointer outside handlers, since the last call. */
  takeLowestSp(): number {
    this.checkStack();
    const lowest = this.core.lowestSp;
    this.core.lowestSp = this.processor.sp;
    return lowest;
  }

  private checkStack(): void {
    const { core } = this;
    const deepest = core.deepestSp;
    core.deepestSp = this.processor.sp;
    this.deepestSp = Math.min(this.deepestSp, deepest);
    if (deepest >= (this.heapEnd ?? this.symbols.find("end")?.address ?? RAM_START)) return;
    throw new Crash("The stack ran into the game's data. Use less static RAM or a smaller stack.");
  }

  /** The C library's own note of how far the heap has grown. */
  private get heapEnd(): number | undefined {
    const address = this.symbols.findStatic("heap_end")?.address;
    const end = address && this.bus.read32(address);
    return end && end > RAM_START && end < RAM_START + 2 * RAM_BYTES ? end : undefined;
  }

  /** The bytes between the heap and the stack's deepest reach that nothing has taken. */
  get untouchedRam(): number {
    const start = (this.heapEnd ?? RAM_START) - RAM_START;
    const belowStack = this.bus.ram.subarray(start, this.deepestSp - RAM_START);
    return belowStack.length - 1 - belowStack.findLastIndex((byte) => byte !== UNTOUCHED);
  }

  get save(): Uint8Array | null {
    const card = this.standInCard;
    if (!card) return findFile(this.console.files, this.savePath) ?? null;
    const size = new DataView(card.buffer).getUint32(4, true);
    return size > 0 ? card.slice(CARD_HEADER_BYTES, CARD_HEADER_BYTES + size) : null;
  }
}
