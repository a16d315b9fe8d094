import { DEFAULT_START, LANGUAGES, type StartInputs } from "../../inputs.ts";
import type { Storage } from "../keeping/storage.ts";
import type { SeedChoice } from "../page-data.ts";
import type { InputTrack } from "../run/input-track.ts";
import { byId, setShown } from "../view/dom.ts";

type Choices = Omit<StartInputs, "save"> & { isSeedRandom: boolean };

interface StoredChoices extends Choices {
  /** What the command line gave. The stored seed yields to another one from there. */
  givenSeed: SeedChoice;
}

const KEY = "power-on";

/** The player's choices for the next power-on. The form shows those of the run in progress. */
export class PowerOnSettings {
  private readonly seed = byId<HTMLInputElement>("seed");
  private readonly randomSeed = byId<HTMLInputElement>("random-seed");
  private readonly hasCard = byId<HTMLInputElement>("has-card");
  private readonly language = byId<HTMLSelectElement>("language");
  private readonly volume = byId<HTMLSelectElement>("volume");
  private readonly mute = byId<HTMLInputElement>("starts-mute");
  private choices: Choices;
  private shown?: InputTrack;

  /** `onChange` gets a function that takes the change back. */
  constructor(
    private readonly givenSeed: SeedChoice,
    private readonly storage: Storage,
    onChange: (revert: () => void) => void,
  ) {
    this.choices = this.remembered();
    const listen = (input: HTMLElement, read: () => Partial<Choices> | undefined): void => {
      input.onchange = () => {
        const [before, change] = [this.choices, read()];
        if (!change) return;
        this.choose({ ...before, ...change });
        onChange(() => this.choose(before));
      };
    };
    const seed = (): number => this.seed.valueAsNumber;
    listen(this.seed, () =>
      this.seed.reportValidity() ? { seed: seed(), isSeedRandom: false } : undefined,
    );
    listen(this.randomSeed, () => ({
      seed: this.shown!.start.seed,
      isSeedRandom: this.randomSeed.checked,
    }));
    listen(this.language, () => ({ language: LANGUAGES[this.language.selectedIndex] }));
    listen(this.volume, () => ({ volume: Number(this.volume.value) }));
    listen(this.mute, () => ({ mute: this.mute.checked }));
    listen(this.hasCard, () => ({ card: this.hasCard.checked }));
    // A seed that was refused does not stay in the box.
    this.seed.onblur = () => (this.shown = this.seed.validity.valid ? this.shown : undefined);
  }

  nextStart(): Omit<StartInputs, "save"> {
    const { isSeedRandom, ...start } = this.choices;
    if (isSeedRandom) start.seed = crypto.getRandomValues(new Uint32Array(1))[0] || 1;
    return start;
  }

  insertCard(): void {
    this.choices.card = true;
  }

  show(track: InputTrack): void {
    if (track === this.shown) return;
    this.shown = track;
    const { seed, card, language, volume, mute } = track.start;
    this.seed.value = String(seed);
    this.randomSeed.checked = this.choices.isSeedRandom && !track.isRecording;
    this.language.value = language;
    this.volume.value = String(volume);
    this.mute.checked = mute;
    this.hasCard.checked = card;
    setShown(byId("of-recording"), track.isRecording);
  }

  private choose(choices: Choices): void {
    this.choices = choices;
    const stored: StoredChoices = { ...choices, givenSeed: this.givenSeed };
    this.storage.write(KEY, JSON.stringify(stored));
  }

  /** The card always goes back in, or a game would silently save nothing on a later day. */
  private remembered(): Choices {
    const stored = this.storage.readJson<Partial<StoredChoices>>(KEY) ?? {};
    const within = (value: unknown, least: number, most: number): value is number =>
      Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
    const { givenSeed } = this;
    const seeding =
      stored.givenSeed === givenSeed && within(stored.seed, 1, 2 ** 32 - 1)
        ? { seed: stored.seed, isSeedRandom: stored.isSeedRandom === true }
        : { seed: Number(givenSeed) || DEFAULT_START.seed, isSeedRandom: givenSeed === "random" };
    return {
      ...seeding,
      card: true,
      language: LANGUAGES.find((code) => code === stored.language) ?? DEFAULT_START.language,
      volume: within(stored.volume, 0, 8) ? stored.volume : DEFAULT_START.volume,
      mute: stored.mute === true,
    };
  }
}
