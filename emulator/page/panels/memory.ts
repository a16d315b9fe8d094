import type { BuiltGame } from "../page-data.ts";
import { byId } from "../view/dom.ts";
import { budgetMeter, ranking } from "./meters.ts";
import type { Panel } from "./tabs.ts";

/** What the library leaves of the console's 32 KB, for a game's statics and stack together. */
export const GAME_RAM_BYTES = 12_288;

export class MemoryPanel implements Panel {
  private shown?: BuiltGame;

  constructor(private readonly game: () => BuiltGame | undefined) {}

  update(): void {
    const game = this.game();
    if (!game || game === this.shown) return;
    this.shown = game;
    const { bytes, items } = game.staticRam;
    byId("memory").replaceChildren(
      budgetMeter("Static RAM", bytes, GAME_RAM_BYTES, "bytes"),
      ranking(
        "Variable",
        "Bytes",
        items.map((item) => [item.name, item.bytes]),
      ),
    );
  }
}
