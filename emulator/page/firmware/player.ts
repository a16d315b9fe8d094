import { zipSync } from "fflate";
import { PANEL_HEIGHT, PANEL_WIDTH } from "../../hardware/parts/panel.ts";
import { HOME } from "../../inputs.ts";
import type { OpenedFile } from "../desktop-hook.ts";
import { chooseFile, download, listenToDropsAndPastes } from "../files/transfer.ts";
import type { Buttons } from "../input/buttons.ts";
import { releaseFocus } from "../input/focus.ts";
import { fromBase64 } from "../keeping/blocks.ts";
import { Storage } from "../keeping/storage.ts";
import { Tabs } from "../panels/tabs.ts";
import { ConsoleView } from "../view/console-view.ts";
import { byId, setShown } from "../view/dom.ts";
import { Speaker } from "../view/speaker.ts";
import { showNote, showWarning, withdrawWarning } from "../view/toast.ts";
import { FirmwareCard } from "./card.ts";
import { FIRMWARE_STORAGE, openFirmware } from "./dropped.ts";
import { EarlierFilesPanel } from "./earlier-files.ts";
import type { Advance, Firmware, Report, Start } from "./protocol.ts";
import { FirmwareView } from "./view.ts";

/** Like the console, the page does not race to make up for a stall. */
const MAX_BACKLOG_MILLIS = 100;
const SHORTEST_ADVANCE_MILLIS = 8;
const PANEL_MODE = { width: PANEL_WIDTH, height: PANEL_HEIGHT };

/** Plays a firmware on the whole console, in a worker, at the console's own pace. */
export class FirmwarePlayer {
  private readonly screen = new ConsoleView();
  private readonly view: FirmwareView;
  private readonly speaker: Speaker;
  private readonly card: FirmwareCard;
  private readonly tabs: Tabs;
  private readonly workerAddress: string;
  private worker?: Worker;
  private state: "ready" | "busy" | "stopped" = "stopped";
  private isPaused = false;
  private millisOwed = 0;
  /** A game may save all the time, so each is given once between two starts. */
  private readonly warnings = new Set<string>();

  /** `leaveFor` names what the page showed before the firmware was dropped on it. */
  constructor(
    private readonly firmware: Firmware,
    workerCode: string,
    private readonly buttons: Buttons,
    leaveFor?: string,
  ) {
    const storage = new Storage(FIRMWARE_STORAGE);
    this.speaker = new Speaker(storage);
    this.card = new FirmwareCard(firmware.files, storage);
    this.workerAddress = URL.createObjectURL(new Blob([workerCode], { type: "text/javascript" }));
    this.view = new FirmwareView(firmware.fileName, leaveFor, {
      open: () => chooseFile((file) => this.open(file)),
      pause: () => {
        this.isPaused = !this.isPaused;
        buttons.dropPresses();
      },
      powerOn: () => this.start(true),
      saveCard: () => this.saveCard(),
      home: (isDown) => buttons.set("home", isDown ? HOME : 0),
    });
    const settings = new EarlierFilesPanel(this.card, (path, bytes) => this.restore(path, bytes));
    this.tabs = new Tabs({ settings });
    listenToDropsAndPastes((file) => this.open(file));
    addEventListener("beforeunload", (event) => this.card.isAtRisk && event.preventDefault());
    buttons.takes = () => {
      if (this.isPaused) showNote("Paused, so that press did nothing. P plays on.");
      return !this.isPaused && this.state !== "stopped";
    };
    this.start(firmware.powerOn ?? false);
  }

  /** Call at each refresh of the monitor. */
  refresh(_: number, elapsedMillis: number): void {
    this.screen.showButtons(this.buttons.held);
    byId("home").classList.toggle("down", (this.buttons.held & HOME) !== 0);
    setShown(byId("paused"), this.isPaused);
    const owed = Math.min(this.millisOwed + elapsedMillis, MAX_BACKLOG_MILLIS);
    this.millisOwed = this.isPaused ? 0 : owed;
    this.tabs.update();
    this.advance();
  }

  private open(file: OpenedFile): void {
    if (/\.sav$/i.test(file.name)) this.restore(this.card.pathFor(file), file.bytes);
    else openFirmware(file);
    releaseFocus();
  }

  private restore(path: string, bytes: Uint8Array): void {
    this.card.replace(path, bytes);
    this.start(false);
    showNote(`Started again with that ${path}. Settings keeps the one before.`);
  }

  private saveCard(): void {
    download("card.zip", zipSync(Object.fromEntries(this.card.files)), "application/zip");
    this.card.noteDownload();
    this.warnings.clear();
    withdrawWarning();
  }

  private start(powerOn: boolean): void {
    this.worker?.terminate();
    this.worker = new Worker(this.workerAddress);
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.take(data);
    this.worker.onerror = ({ message }) => this.stop(message);
    const { bin, functions } = this.firmware;
    const [seed] = crypto.getRandomValues(new Int32Array(1));
    const start: Start = { bin: fromBase64(bin), card: this.card.load(), powerOn, seed, functions };
    this.worker.postMessage(start);
    [this.state, this.isPaused, this.screen.frame] = ["ready", false, undefined];
    this.view.showStop(undefined);
    this.buttons.dropPresses();
    this.warnings.clear();
  }

  private advance(): void {
    if (this.state !== "ready" || this.millisOwed < SHORTEST_ADVANCE_MILLIS) return;
    const request: Advance = { millis: this.millisOwed, buttons: this.buttons.sample() };
    this.worker!.postMessage(request);
    [this.state, this.millisOwed] = ["busy", 0];
  }

  private take({ screen, lights, samples, pictures, changes, launched, stop }: Report): void {
    this.state = "ready";
    if (stop) this.stop(stop);
    this.advance();
    const frame = { number: pictures, screen, mode: PANEL_MODE, lights, samples, millis: 0 };
    const shown = this.screen.frame;
    if (pictures !== shown?.number || `${lights}` !== `${shown.lights}`) this.screen.show(frame);
    if (samples.length > 0) this.speaker.play(frame, 1);
    this.view.showName(launched ?? this.firmware.fileName);
    const saveCard = { label: "Save card", action: () => this.saveCard() };
    for (const warning of this.card.change(changes)) {
      const remedy = this.card.isAtRisk ? saveCard : undefined;
      if (!this.warnings.has(warning)) showWarning(warning, remedy);
      this.warnings.add(warning);
    }
  }

  private stop(reason: string): void {
    this.state = "stopped";
    this.view.showStop(reason);
  }
}
