import type { RunInputs } from "../../inputs.ts";
import { effectFromBytes, LANGUAGE_CODES, logDecoder, SOUND_CALLS } from "../library-data.ts";
import { soundFromWords } from "../library-data.ts";
import { Crash, wordsByFrame, type Ending, type Observer } from "../run.ts";
import type { Elf } from "./elf.ts";
import { Board } from "./board.ts";
import { FREE_TRAP } from "./processor.ts";

const LIBRARY = "Gamebuino_Meta::";
type Call = [address: number, ...values: number[]];

/**
 * Plays a run on a firmware, by stepping in at the library's functions. The real library and the
 * stand-in give them the same names, so one harness serves both.
 */
export class Session {
  readonly board: Board;
  /** For each frame, the cycles from the button read to the next wait for a frame. */
  readonly frameCycles: number[] = [];
  /** The most stack that the game has taken, with the library calls that it made. */
  stack = 0;

  private phase: "booting" | "starting" | "looping" = "booting";
  private frame = 0;
  private frameMillis = 41;
  private stackBase = 0;
  private gameIsRunning = false;
  private images?: { screen: Uint16Array; lights: Uint16Array };
  private ending: Ending = {};
  private readonly words: Map<number, number[]>;

  constructor(
    elf: Elf,
    name: string,
    private readonly inputs: RunInputs,
    private readonly observer: Observer,
  ) {
    this.board = new Board(elf, inputs, name);
    this.words = wordsByFrame(inputs);
    this.hookFrames();
    this.hookSeed();
    this.hookOutputs();
  }

  async play(): Promise<Ending> {
    try {
      await this.board.run();
      return this.ending;
    } catch (error) {
      if (error instanceof Crash) return { failure: error };
      throw error;
    }
  }

  private hookFrames(): void {
    const { processor, symbols } = this.board;
    const on = (name: string, action: () => void): void =>
      processor.hook(symbols.require(name).address, action);
    on("setup", () => (this.stackBase = processor.sp));
    on(`${LIBRARY}Gamebuino::begin`, () => processor.onReturn(() => this.applySettings()));
    on("loop", () => (this.phase = "looping"));
    this.board.onCall(`${LIBRARY}Gamebuino::waitForUpdate`, () => this.leaveGame());
    on(`${LIBRARY}Gamebuino::update`, () => this.leaveGame());
    on(`${LIBRARY}Buttons::update`, () => this.beginFrame());
    on(`${LIBRARY}Gamebuino::updateDisplay`, () => this.showFrame());
    processor.hook(FREE_TRAP, () => this.deliverWords());
  }

  private applySettings(): void {
    const { processor, symbols } = this.board;
    const { language, volume, mute } = this.inputs;
    const address = (name: string): number => symbols.require(LIBRARY + name).address;
    // The methods of Sound keep their state in globals, so they need no `this`.
    const calls: Call[] = [
      [address("Language::setCurrentLang"), LANGUAGE_CODES[language]],
      [address("Sound::setVolume"), 0, volume],
    ];
    if (mute) calls.push([address("Sound::mute"), 0]);
    this.images = this.board.findImages();
    processor.callInstead(calls.values(), () => {
      this.phase = "starting";
      this.enterGame();
    });
  }

  private enterGame(): void {
    this.board.takeLowestSp();
    this.gameIsRunning = true;
  }

  private leaveGame(): void {
    if (!this.gameIsRunning) return;
    const { processor } = this.board;
    this.gameIsRunning = false;
    this.stack = Math.max(this.stack, this.stackBase - this.board.takeLowestSp());
    if (processor.counting) this.frameCycles.push(processor.countedCycles);
    processor.counting = false;
  }

  private beginFrame(): void {
    if (this.phase === "booting") return;
    this.enterGame();
    if (this.phase === "starting") return;
    const { processor, peripherals, symbols, bus } = this.board;
    if (this.frame === this.inputs.buttons.length) return this.stop({ save: this.board.save });
    peripherals.buttons = this.inputs.buttons[this.frame++];
    const beforeLoop = symbols.find("game::gbts::beforeLoop")?.address;
    if (beforeLoop) bus.writeUint32(beforeLoop, this.words.has(this.frame) ? FREE_TRAP | 1 : 0);
    processor.countedCycles = 0;
    processor.counting = true;
  }

  /** Stands for the sketch's `beforeLoop`. A console gets no messages, so they cost no cycles. */
  private deliverWords(): void {
    const { processor } = this.board;
    const receive = processor.registers[0];
    const calls = (this.words.get(this.frame) ?? []).map((word): Call => [receive, word]);
    processor.counting = false;
    processor.callInstead(calls.values(), () => (processor.counting = true));
  }

  /** Takes the frame in place of the screen transfer. */
  private showFrame(): void {
    this.board.processor.returnNow();
    if (this.frame === 0 || !this.images) return;
    this.board.noteFrame();
    const { screen, lights } = this.images;
    if (!this.observer.frame(screen, lights, this.frameMillis, this.board.displayMode))
      this.stop({});
  }

  private stop(ending: Ending): void {
    this.ending = ending;
    this.board.processor.stopped = true;
  }

  /** A sketch seeds its generator from two calls of `random(0x10000)`, the high half first. */
  private hookSeed(): void {
    const { processor } = this.board;
    const halves = [this.inputs.seed >>> 16, this.inputs.seed & 0xffff];
    const answer = (limit: number): void => {
      const isAsked = this.phase === "starting" && limit === 0x10000 && halves.length > 0;
      if (isAsked) processor.returnNow(halves.shift());
    };
    this.board.onCall("random", answer, "6randoml");
  }

  private hookOutputs(): void {
    const { processor, bus, symbols } = this.board;
    const decode = logDecoder(this.observer.log);
    const log = (_: number, bytes: number, count: number): void => {
      decode(bus.peek(bytes).subarray(0, count));
      processor.returnNow(count);
    };
    this.board.onCall("Serial_::write", log, "EPKhj");

    this.board.onCall(`${LIBRARY}Gamebuino::setFrameRate`, (_, rate) => {
      this.frameMillis = ((1000 / (rate & 0xff)) & 0xff) + 1;
    });

    // The library also calls its own sound methods: playOK() is made of fx().
    const sound = (call: string): void => {
      const isOwn = symbols.functionAt(processor.returnAddress).startsWith(LIBRARY);
      if (this.phase !== "booting" && !isOwn) this.observer.sound(call);
    };
    for (const name of SOUND_CALLS) {
      this.board.onCall(`${LIBRARY}Sound::${name}`, (_, a, b) => sound(soundFromWords(name, a, b)));
    }
    const effect = (_: number, steps: number): void => sound(effectFromBytes(bus.peek(steps)));
    this.board.onCall(`${LIBRARY}Sound::fx`, effect, "EPKNS_8Sound_FXE");

    const halt = (reason: number): never => {
      const text = Buffer.from(bus.peek(reason));
      throw new Crash(`The library halted: ${text.toString("utf8", 0, text.indexOf(0))}.`);
    };
    this.board.onCall(`${LIBRARY}Save::error`, (_, reason) => halt(reason));
    this.board.onCall("board::halt", halt);
  }
}
