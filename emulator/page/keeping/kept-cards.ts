import { blocksOnlyIn, fromBase64, isSameBlock, toBase64 } from "./blocks.ts";
import type { Storage } from "./storage.ts";

/** Why a card is kept. Each reason has its own places, so a flood of one pushes out no other. */
export const REASONS = {
  saved: "Saved by the game",
  replayed: "Saved in the replay after an edit",
  refused: "Saved by a run that had not seen your card",
  overwritten: "Replaced by a run that had not seen it",
  replaced: "Replaced by another card",
  erased: "Erased",
  damaged: "Damaged, or another game's",
} as const;
export type Reason = keyof typeof REASONS;

export interface KeptCard {
  key: string;
  time: number;
  reason: Reason;
  save: Uint8Array;
}

interface StoredCard {
  version: number;
  time: number;
  reason: Reason;
  save: string;
}

const VERSION = 1;
const PLACES_A_REASON = 12;
/** Of those, the newest stay whatever they hold. */
const ALWAYS_KEPT = 6;
/** A browser gives an address about 5 MB, and every bundle on a disk may share that. */
const MAX_BYTES = 1_000_000;

/**
 * The cards that the player has had. Each has a key of its own and never changes, so two tabs
 * cannot overwrite each other's, although a browser's storage has no locks.
 */
export class KeptCards {
  private known = new Map<string, KeptCard | undefined>();

  constructor(
    private readonly storage: Storage,
    private readonly folder: string,
  ) {}

  /** Newest first. */
  list(): KeptCard[] {
    const keys = this.storage.keysUnder(this.folder);
    this.known = new Map(keys.map((key) => [key, this.known.get(key) ?? this.read(key)]));
    return [...this.known.values()].flatMap((card) => card ?? []).sort((a, b) => b.time - a.time);
  }

  has(save: Uint8Array): boolean {
    return this.list().some((card) => isSameBlock(card.save, save));
  }

  keep(save: Uint8Array, wanted: Reason): void {
    const cards = this.list();
    const twins = cards.filter((card) => isSameBlock(card.save, save));
    const reason = wanted === "saved" ? (twins[0]?.reason ?? wanted) : wanted;
    // The order must hold when the clock stands still or is set back.
    const time = Math.max(Date.now(), (cards[0]?.time ?? 0) + 1);
    const key = `${this.folder}${time}-${Math.random().toString(36).slice(2, 8)}`;
    const stored: StoredCard = { version: VERSION, time, reason, save: toBase64(save) };
    if (this.storage.write(key, JSON.stringify(stored))) twins.forEach((twin) => this.drop(twin));
    this.known.set(key, { key, time, reason, save });
    this.thinOut(reason);
  }

  /** Drops one card that the game itself has saved over, if there is one. */
  makeRoom(): boolean {
    const cards = this.list();
    const stored = cards.filter(
      ({ key, reason }) => reason === "saved" && !this.storage.isUnsaved(key),
    );
    return stored.length > 0 && this.drop(this.leastMissed(stored, cards));
  }

  private thinOut(reason: Reason): void {
    for (;;) {
      const cards = this.list();
      const alike = cards.filter((card) => card.reason === reason);
      const bytes = cards.reduce((sum, { save }) => sum + save.length, 0);
      if (alike.length > PLACES_A_REASON)
        this.drop(this.leastMissed(alike.slice(ALWAYS_KEPT), cards));
      else if (bytes > MAX_BYTES && alike.length > 2)
        this.drop(this.leastMissed(alike.slice(2), cards));
      else return;
    }
  }

  /**
   * The one with the fewest bytes that no other card has. Among equals it is the one that was
   * followed soonest for its age, so a game that saves in every frame still leaves older cards.
   */
  private leastMissed(candidates: KeptCard[], cards: KeptCard[]): KeptCard {
    const newest = cards[0].time + 1;
    const scored = candidates.map((card) => {
      const others = cards.filter((other) => other !== card).map(({ save }) => save);
      const own = [...blocksOnlyIn(card.save, others).values()];
      const bytes = own.reduce<number>(
        (sum, block) => sum + (typeof block === "number" ? 4 : block.length),
        0,
      );
      const next = cards[cards.indexOf(card) - 1]?.time ?? newest;
      return { card, bytes, lasted: (next - card.time) / (newest - card.time) };
    });
    return scored.sort((a, b) => a.bytes - b.bytes || a.lasted - b.lasted)[0].card;
  }

  private drop({ key }: KeptCard): true {
    this.storage.write(key, null);
    return true;
  }

  /** What a later release wrote is left alone. */
  private read(key: string): KeptCard | undefined {
    const { version, time, reason, save } = this.storage.readJson<StoredCard>(key) ?? {};
    const isSound = typeof time === "number" && typeof save === "string" && reason! in REASONS;
    if (version !== VERSION || !isSound) return undefined;
    return { key, time, reason: reason!, save: fromBase64(save) };
  }
}
