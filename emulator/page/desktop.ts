import type { Diagnostic } from "../../codegen/index.ts";
import { REPAINT } from "../inputs.ts";
import { looksLikeRecording, parseRecording, RECORDING_EXTENSION } from "../recording/index.ts";
import type { OpenedFile } from "./desktop-hook.ts";
import { Captures } from "./files/captures.ts";
import { HookHost } from "./files/hook.ts";
import { isFirmware, openFirmware } from "./firmware/dropped.ts";
import type { Buttons } from "./input/buttons.ts";
import { releaseFocus } from "./input/focus.ts";
import { Probe } from "./inside/probe.ts";
import { keeperInBrowser } from "./keeping/in-browser.ts";
import type { Keeper } from "./keeping/keeper.ts";
import { Storage } from "./keeping/storage.ts";
import type { Build, BuiltGame, PageData, Sketch } from "./page-data.ts";
import { CyclesPanel } from "./panels/cycles.ts";
import { LogPanel } from "./panels/log.ts";
import { MemoryPanel } from "./panels/memory.ts";
import { PoolSection } from "./panels/pool.ts";
import { PowerOnSettings } from "./panels/power-on.ts";
import { SettingsPanel } from "./panels/settings.ts";
import { SketchPanel } from "./panels/sketch.ts";
import { Tabs } from "./panels/tabs.ts";
import { VariablesPanel } from "./panels/variables.ts";
import { WorkerMachine } from "./run/machine.ts";
import { Player } from "./run/player.ts";
import type { Frame } from "./run/protocol.ts";
import { offerTools } from "./view/audience.ts";
import { ConsoleView } from "./view/console-view.ts";
import { byId, counted, formatNumber } from "./view/dom.ts";
import { PauseSign } from "./view/pause-sign.ts";
import { ProblemsView } from "./view/problems.ts";
import { Speaker } from "./view/speaker.ts";
import { showWarnings } from "./view/status.ts";
import { attempt, onClick, showNote } from "./view/toast.ts";
import { Transport } from "./view/transport.ts";
import { UndoButton } from "./view/undo-button.ts";

/** Joins the page's parts around one game. */
export class Desktop {
  private readonly name: string;
  private readonly isServed: boolean;
  private readonly screen = new ConsoleView();
  private readonly problems = new ProblemsView();
  private readonly player: Player;
  private readonly keeper: Keeper;
  private readonly settings: SettingsPanel;
  private readonly hook: HookHost;
  /** Each is brought up to date at each refresh of the monitor. */
  private readonly parts: { update(now: number): void }[];
  private readonly replaysOnReload = byId<HTMLInputElement>("replay-on-reload");
  private buildId?: string;
  private game?: BuiltGame;
  private sketch?: Sketch;
  private errors: Diagnostic[] = [];

  constructor(
    { name, seed, worker, serverId }: PageData,
    private readonly buttons: Buttons,
  ) {
    this.name = name;
    this.isServed = serverId !== undefined;
    const storage = new Storage(name);
    const speaker = new Speaker(storage);
    const shownFrame = (): Frame | undefined => this.screen.frame;
    const game = (): BuiltGame | undefined => this.game;
    const sketch = (): Sketch | undefined => this.sketch;

    const player = (this.player = new Player(new WorkerMachine(worker, name), buttons, {
      played: (frame) => {
        speaker.play(frame, player.speed);
        captures.played(frame);
      },
      saved: (write) => keeper.saved(write),
      tookOver: (run) => {
        keeper.tookOver(run);
        showNote(`Took over after frame ${formatNumber(run.position)}. Undo brings back the rest.`);
      },
      dropped: (pressed) => pauseSign.dropped(pressed),
      recordingEnded: () => showNote("The recording ends here. P or HOME plays on."),
    }));
    const { timeline } = player;
    const powerOn = new PowerOnSettings(seed, storage, (revert) => keeper.restart(revert));
    const keeper = (this.keeper = keeperInBrowser(name, player, storage, () =>
      powerOn.nextStart(),
    ));
    const captures = new Captures(name, timeline, shownFrame);
    const pauseSign = new PauseSign(player);
    const cycles = new CyclesPanel(player, sketch);
    this.settings = new SettingsPanel(keeper, powerOn, timeline);
    this.hook = new HookHost(name, player, shownFrame, (file) => this.open(file));
    const tabs = new Tabs({
      sketch: new SketchPanel(name, sketch),
      variables: new VariablesPanel(
        player,
        () => new Probe(new WorkerMachine(worker, "Variables panel"), timeline),
      ),
      log: new LogPanel(timeline),
      memory: new MemoryPanel(
        game,
        () => cycles.builtStaticRam,
        new PoolSection(player, new Probe(new WorkerMachine(worker, "Memory panel"), timeline)),
      ),
      cycles,
      settings: this.settings,
    });
    this.parts = [keeper, new Transport(player), pauseSign, new UndoButton(keeper), tabs];

    this.replaysOnReload.checked = storage.read("replay") !== "false";
    this.replaysOnReload.onchange = () =>
      storage.write("replay", `${this.replaysOnReload.checked}`);
    for (const id of ["restart", "skip-replay", "restart-game"])
      onClick(id, () => keeper.restart());
    onClick("repaint", () => buttons.tap(REPAINT));
    offerTools(tabs);
    onClick("warning-count", () => tabs.open("log"));
  }

  take({ build, sketch }: { build?: Build; sketch?: Sketch }): void {
    if (build) this.takeBuild(build);
    if (sketch && sketch.text !== this.sketch?.text) this.sketch = sketch;
  }

  private takeBuild({ id, game, diagnostics }: Build): void {
    if (id === this.buildId) return;
    this.buildId = id;
    this.errors = diagnostics.filter(({ severity }) => severity === "error");
    showWarnings(diagnostics.filter(({ severity }) => severity === "warning"));
    this.player.isHeld = !game;
    if (!game) return;

    if (this.game && !this.replaysOnReload.checked) this.keeper.restart();
    if (this.game) showNote("Reloaded.");
    this.game = game;
    const address = `${location.origin}/checked.js`;
    const forDebugger = this.isServed
      ? `\n//# sourceURL=${address}\n//# sourceMappingURL=${address}.map?${id}`
      : undefined;
    this.player.timeline.setProgram({ name: this.name, script: game.script, forDebugger });
    void attempt(() => this.hook.load(game.hook));
  }

  /** Throws, and changes nothing, when the file is of no use. */
  open(file: OpenedFile): void {
    const name = file.name || "The pasted text";
    if (isFirmware(file)) {
      openFirmware(file);
    } else if (name.toLowerCase().endsWith(RECORDING_EXTENSION) || looksLikeRecording(file.bytes)) {
      const inputs = parseRecording(file.bytes, name, this.name);
      this.keeper.openRecording(inputs);
      showNote(`Replaying ${counted(inputs.buttons.length, "frame")}. Any button takes over.`);
    } else if (/\.sav$/i.test(name)) {
      this.settings.importSave(file);
    } else if (this.hook.opensFiles) {
      this.hook.open(file);
    } else {
      const kinds = `a recording (${RECORDING_EXTENSION}) or a SAVE.SAV`;
      throw new Error(`${name} is nothing that ${this.name} opens. Give it ${kinds}.`);
    }
    releaseFocus();
  }

  /** Call at each refresh of the monitor. */
  refresh(now: number, elapsedMillis: number): void {
    const { timeline } = this.player;
    const frame = timeline.frameToShow(this.screen.frame);
    if (frame) this.screen.show(frame);
    this.screen.showButtons(this.buttons.held);
    this.problems.show(this.errors, timeline.isAtFault ? timeline.fault : undefined);
    for (const part of this.parts) part.update(now);
    this.player.tick(elapsedMillis);
  }
}
