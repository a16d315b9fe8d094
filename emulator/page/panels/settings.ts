import type { OpenedFile } from "../desktop-hook.ts";
import { chooseFile, download } from "../files/transfer.ts";
import { isSameBlock } from "../keeping/blocks.ts";
import type { EarlierRun } from "../keeping/earlier-runs.ts";
import type { Keeper } from "../keeping/keeper.ts";
import { REASONS, type KeptCard } from "../keeping/kept-cards.ts";
import type { Timeline } from "../run/timeline.ts";
import { byId, button, counted, icon, setShown, setText } from "../view/dom.ts";
import { attempt, onClick, showNote } from "../view/toast.ts";
import { compareSaves, historyRow, LIST_MILLIS } from "./history-row.ts";
import type { PowerOnSettings } from "./power-on.ts";
import type { Panel } from "./tabs.ts";

/** The console's state at power-on, the card, and the earlier cards and runs. */
export class SettingsPanel implements Panel {
  private listed = "";
  private listedAt = -Infinity;
  private listedRuns?: readonly EarlierRun[];

  constructor(
    private readonly keeper: Keeper,
    private readonly powerOn: PowerOnSettings,
    private readonly timeline: Timeline,
  ) {
    onClick("import-save", () => chooseFile((file) => this.importSave(file)));
    onClick("export-save", () => exportSave(keeper.card.save!));
    onClick("erase-save", () =>
      this.change("Erased the save.", () => keeper.replaceCard(null, "erase")),
    );
  }

  importSave(file: OpenedFile): void {
    const { keeper } = this;
    keeper.card.check(file);
    this.powerOn.insertCard();
    this.change(`Started again with ${file.name}.`, () => keeper.replaceCard(file.bytes, "import"));
  }

  update(): void {
    const { card, runs, isBehind } = this.keeper;
    const { save } = card;
    this.powerOn.show(this.timeline.track);
    setText(byId("save-size"), save ? counted(save.length, "byte") : "none yet");
    for (const id of ["export-save", "erase-save"]) byId<HTMLButtonElement>(id).disabled = !save;
    setShown(byId("run-behind"), isBehind);
    setShown(byId("card-at-risk"), card.isAtRisk);
    if (performance.now() - this.listedAt > LIST_MILLIS) this.listCards(save);
    if (runs.list !== this.listedRuns) this.listRuns(runs.list);
  }

  private change(note: string, action: () => void): void {
    action();
    showNote(`${note} Undo takes it back.`);
    this.listedAt = -Infinity;
  }

  private listCards(save: Uint8Array | null): void {
    this.listedAt = performance.now();
    const isCurrent = (kept: KeptCard): boolean => isSameBlock(kept.save, save ?? undefined);
    const cards = this.keeper.card.kept.list();
    const listed = `${cards.map(({ key }) => key)} ${cards.findIndex(isCurrent)} ${save?.length}`;
    if (listed === this.listed) return;
    this.listed = listed;
    const rows = cards.filter((kept) => !isCurrent(kept)).map((kept) => this.cardRow(kept, save));
    byId("kept-cards").replaceChildren(...rows);
  }

  private cardRow({ save, time, reason }: KeptCard, current: Uint8Array | null): HTMLElement {
    const { keeper } = this;
    const { text, canMerge } = compareSaves(save, current);
    const act = (label: string, note: string, action: () => void): HTMLElement =>
      button("boxed", label, () => attempt(() => this.change(note, action)));
    const merge = act("Merge", "Merged that card into yours.", () => keeper.mergeCard(save));
    merge.title = "Take its blocks, and keep those that it lacks";
    const isSound = reason !== "damaged";
    return historyRow(time, `${REASONS[reason]}. ${text}`, [
      isSound && canMerge ? merge : "",
      isSound
        ? act("Restore", "Restored that card.", () => keeper.replaceCard(save, "restore"))
        : "",
      button("boxed", icon("save"), () => exportSave(save), "Export this card"),
    ]);
  }

  private listRuns(runs: readonly EarlierRun[]): void {
    this.listedRuns = runs;
    const rows = runs
      .filter(({ track }) => track.length > 0)
      .map((run) =>
        historyRow(run.time, `${counted(run.track.length, "frame")}, left by ${run.leftBy}.`, [
          button("boxed", "Go back", () => this.keeper.goBack(run)),
        ]),
      );
    byId("earlier-runs").replaceChildren(...rows);
  }
}

function exportSave(save: Uint8Array): void {
  download("SAVE.SAV", save, "application/octet-stream");
}
