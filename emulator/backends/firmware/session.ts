import type { CardFiles } from "../../hardware/parts/fat.ts";
import { REPAINT, type RunInputs } from "../../inputs.ts";
import { effectFromBytes, LANGUAGE_CODES, logDecoder, SOUND_CALLS } from "../library-data.ts";
import { playFromPattern, playFromVoice, soundFromWords } from "../library-data.ts";
import { Crash, wordsByFrame, type Ending, type Observer } from "../run.ts";
import type { Elf } from "./elf.ts";
import { Board } from "./board.ts";
import { Display } from "./display.ts";
import { FREE_TRAP, type Call } from "./processor.ts";
import { passTitleScreen, visitHomeMenu } from "./system-buttons.ts";

const LIBRARY = "Gamebuino_Meta::";
/** Where `Buttons` keeps the state of HOME, and the state of a button that was just let go. */
const [HOME_STATE_AT, JUST_RELEASED] = [14, 0xffff];

/**
 * Plays a run on the whole console, from power-on, and follows it by the library's functions. The
 * real library and the stand-in give them the same names, so one harness serves both.
 */
export class Session {
  readonly board: Board;
  /** For each frame, the game's own cycles, from the button read to the next wait for a frame. */
  readonly frameCycles: number[] = [];
  /** For each frame, all the cycles until the screen and the lights are sent, less the HOME menu. */
  readonly wholeFrameCycles: number[] = [];
  /** The most stack that the game has taken, with the library calls that it made. */
  stack = 0;
  display?: Display;

  private phase: "booting" | "starting" | "looping" = "booting";
  /** The buttons for the screen of the system's that is open, if one is. */
  private systemButtons?: Iterator<number, never> = passTitleScreen();
  private frame = 0;
  private frameMillis = 41;
  private frameBeganAt = 0;
  private frameIsOpen = false;
  private buttonsAt = 0;
  private stackBase = 0;
  private gameIsRunning = false;
  private ending: Ending = {};
  private readonly words: Map<number, number[]>;

  constructor(
    elf: Elf,
    name: string,
    private readonly inputs: RunInputs,
    private readonly observer: Observer,
    files?: CardFiles,
  ) {
    this.board = new Board(elf, inputs, name, files);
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
    const { core, processor, symbols } = this.board;
    const on = (name: string, action: () => void): void =>
      core.hook(symbols.require(name).address, action);
    on("setup", () => (this.stackBase = processor.sp));
    on(`${LIBRARY}Gamebuino::begin`, () => {
      this.checkName();
      processor.onReturn(() => this.applySettings());
    });
    on("loop", () => (this.phase = "looping"));
    this.board.onCall(`${LIBRARY}Gamebuino::waitForUpdate`, () => this.leaveGame());
    on(`${LIBRARY}Gamebuino::update`, () => this.closeFrame());
    on(`${LIBRARY}Buttons::update`, () => this.readButtons());
    this.board.onCall(`${LIBRARY}Gamebuino::homeMenu`, () => this.openHomeMenu());
    core.hook(FREE_TRAP, () => this.deliverWords());
  }

  /** For some names, `gb.begin()` clears the byte after `gb`. That is harmless if it is zero. */
  private checkName(): void {
    const { symbols, bus } = this.board;
    const { address, size } = symbols.require("gb");
    if ((symbols.sketchName?.length ?? 0) % 4 !== 1 || bus.peek(address + size)[0] === 0) return;
    throw new Crash(
      "For a name of 5, 9, 13... characters the library overwrites the byte after gb, and this " +
        "firmware uses that byte. Add a character to the game's name, at its end.",
    );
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
    this.display = new Display(this.board.console, symbols);
    this.systemButtons = undefined;
    this.board.console.buttons = 0;
    this.board.bus.guardsNull = true;
    processor.callInstead(calls.values(), () => {
      this.phase = "starting";
      this.frameIsOpen = true;
      this.enterGame();
    });
  }

  private enterGame(): void {
    this.board.takeLowestSp();
    this.gameIsRunning = true;
  }

  private leaveGame(): void {
    if (!this.gameIsRunning) return;
    const { core } = this.board;
    this.gameIsRunning = false;
    this.stack = Math.max(this.stack, this.stackBase - this.board.takeLowestSp());
    if (core.isCounting) this.frameCycles.push(core.takeCount());
    core.count(false);
  }

  /** The first `update` after the game's turn sends the frame out. The later ones only wait. */
  private closeFrame(): void {
    if (!this.frameIsOpen) return;
    this.frameIsOpen = false;
    this.leaveGame();
    if (this.phase !== "looping") return;
    // Pressing HOME for real would take MENU from the game, if that is down too.
    if (this.inputs.buttons[this.frame] & REPAINT) {
      this.board.bus.write16(this.buttonsAt + HOME_STATE_AT, JUST_RELEASED);
    }
    if (this.frame > 0) this.board.processor.onReturn(() => this.showFrame());
  }

  private openHomeMenu(): void {
    const { console, processor } = this.board;
    const openedAt = console.now;
    this.systemButtons = visitHomeMenu();
    processor.onReturn(() => {
      this.systemButtons = undefined;
      this.frameBeganAt += console.now - openedAt;
    });
  }

  private readButtons(): void {
    this.buttonsAt = this.board.core.registers[0];
    if (this.systemButtons) this.board.console.buttons = this.systemButtons.next().value;
    else this.beginFrame();
  }

  private beginFrame(): void {
    this.frameIsOpen = true;
    this.enterGame();
    if (this.phase === "starting") return;
    const { console, core, symbols, bus } = this.board;
    if (this.frame === this.inputs.buttons.length) return this.stop({ save: this.board.save });
    console.buttons = this.inputs.buttons[this.frame++] & ~REPAINT;
    const beforeLoop = symbols.find("game::gbts::beforeLoop")?.address;
    if (beforeLoop) bus.write32(beforeLoop, this.words.has(this.frame) ? FREE_TRAP | 1 : 0);
    this.frameBeganAt = console.now;
    core.count(true);
  }

  /** Stands for the sketch's `beforeLoop`. A console gets no messages, so they cost no cycles. */
  private deliverWords(): void {
    const { core, processor } = this.board;
    const receive = core.registers[0];
    const calls = (this.words.get(this.frame) ?? []).map((word): Call => [receive, word]);
    core.count(false);
    processor.callInstead(calls.values(), () => core.count(true));
  }

  private showFrame(): void {
    const display = this.display!;
    this.board.noteFrame();
    this.wholeFrameCycles.push(this.board.console.now - this.frameBeganAt);
    display.checkPanel();
    const { buffer, lights, mode } = display;
    if (!this.observer.frame(buffer, lights, this.frameMillis, mode)) this.stop({});
  }

  private stop(ending: Ending): void {
    this.ending = ending;
    this.board.stop();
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
    const pattern = (_: number, words: number, loops: number): void =>
      sound(playFromPattern(bus.peek(words), loops));
    this.board.onCall(`${LIBRARY}Sound::play`, pattern, "EPKtb");
    const voice = (_: number, handler: number): void =>
      sound(playFromVoice(handler, (address) => bus.peek(address)));
    this.board.onCall(`${LIBRARY}Sound::play`, voice, "Sound_HandlerEb");

    const halt = (reason: number): never => {
      throw new Crash(`The library halted: ${bus.peekText(reason)}.`);
    };
    this.board.onCall(`${LIBRARY}Save::error`, (_, reason) => halt(reason));
    this.board.onCall("board::halt", halt);
  }
}
