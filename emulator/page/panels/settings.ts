import { DEFAULT_START, type Language, type StartInputs } from "../../inputs.ts";
import type { OpenedFile } from "../desktop-hook.ts";
import type { Card } from "../files/card.ts";
import { chooseFile, download } from "../files/transfer.ts";
import type { SeedChoice } from "../page-data.ts";
import { byId, counted, setText } from "../view/dom.ts";
import { offerUndo, onClick, showNote } from "../view/toast.ts";
import type { Panel } from "./tabs.ts";

/** The console's state at power-on, and the save on its card. */
export class SettingsPanel implements Panel {
  private readonly seed = byId<HTMLInputElement>("seed");
  private readonly randomSeed = byId<HTMLInputElement>("random-seed");
  private readonly hasCard = byId<HTMLInputElement>("has-card");
  private readonly language = byId<HTMLSelectElement>("language");
  private readonly volume = byId<HTMLSelectElement>("volume");
  private readonly mute = byId<HTMLInputElement>("starts-mute");

  constructor(
    seed: SeedChoice,
    private readonly card: Card,
    private readonly restart: () => void,
  ) {
    this.randomSeed.checked = seed === "random";
    this.seed.value = String(seed === "random" ? DEFAULT_START.seed : seed);
    const inputs = [
      this.seed,
      this.randomSeed,
      this.language,
      this.volume,
      this.mute,
      this.hasCard,
    ];
    for (const input of inputs) {
      input.onchange = () => {
        if (input === this.seed) this.randomSeed.checked = false;
        if (this.randomSeed.checked || this.seed.reportValidity()) restart();
      };
    }
    onClick("import-save", () => chooseFile((file) => this.importSave(file)));
    onClick("export-save", () => download("SAVE.SAV", card.save!, "application/octet-stream"));
    onClick("erase-save", () => this.replaceSave(null, "Erased the save."));
  }

  /** The inputs for a new run. */
  nextStart(): StartInputs {
    if (this.randomSeed.checked) {
      this.seed.value = String(crypto.getRandomValues(new Uint32Array(1))[0] || 1);
    }
    if (!this.seed.validity.valid) this.seed.value = String(DEFAULT_START.seed);
    return {
      seed: this.seed.valueAsNumber,
      card: this.hasCard.checked,
      save: this.hasCard.checked ? this.card.save : null,
      language: this.language.value as Language,
      volume: Number(this.volume.value),
      mute: this.mute.checked,
    };
  }

  importSave(file: OpenedFile): void {
    this.card.check(file);
    this.hasCard.checked = true;
    this.replaceSave(file.bytes, `Started again with ${file.name}.`);
  }

  update(): void {
    const { save } = this.card;
    setText(byId("save-size"), save ? counted(save.length, "byte") : "none yet");
    for (const id of ["export-save", "erase-save"]) byId<HTMLButtonElement>(id).disabled = !save;
  }

  private replaceSave(save: Uint8Array | null, note: string): void {
    const before = this.card.save;
    this.card.save = save;
    this.restart();
    if (before) offerUndo(note, () => this.replaceSave(before, "The save is back."));
    else showNote(note);
  }
}
