import type { BuiltGame } from "../page-data.ts";
import { byId } from "../view/dom.ts";
import { budgetMeter, ranking } from "./meters.ts";
import type { Panel } from "./tabs.ts";

export class MemoryPanel implements Panel {
  private shown?: BuiltGame;

  constructor(private readonly game: () => BuiltGame | undefined) {}

  update(): void {
    const game = this.game();
    if (!game || game === this.shown) return;
    this.shown = game;
    const { bytes, items } = game.staticRam;
    byId("memory").replaceChildren(
      budgetMeter("Static RAM", bytes, game.ramBudget, "bytes"),
      ranking(
        "Variable",
        "Bytes",
        items.map((item) => [item.name, item.bytes]),
      ),
    );
  }
}
