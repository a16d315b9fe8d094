import { byCause } from "../../../common/game.ts";
import type { BuiltGame } from "../page-data.ts";
import { byId, counted, element } from "../view/dom.ts";
import { budgetMeter, ranking } from "./meters.ts";
import type { PoolSection } from "./pool.ts";
import type { Panel } from "./tabs.ts";

interface MemoryFacts {
  game: BuiltGame;
  /** The static RAM of the built sketch, once Cycles has measured it. */
  built?: number;
}

/** The panel from top to bottom. A section that has nothing to say gives no element. */
const SECTIONS: ((facts: MemoryFacts) => HTMLElement[])[] = [staticRam, staticsByVariable, doubles];

export class MemoryPanel implements Panel {
  private shown?: MemoryFacts;

  constructor(
    private readonly game: () => BuiltGame | undefined,
    private readonly builtStaticRam: () => number | undefined,
    private readonly pool: PoolSection,
  ) {}

  update(): void {
    const [game, built] = [this.game(), this.builtStaticRam()];
    this.pool.update(game?.poolBytes !== undefined);
    if (!game || (game === this.shown?.game && built === this.shown.built)) return;
    const facts = (this.shown = { game, built });
    byId("memory").replaceChildren(...SECTIONS.flatMap((section) => section(facts)));
  }
}

function staticRam({ game, built }: MemoryFacts): HTMLElement[] {
  const measured =
    built === undefined
      ? "gbts profile and Cycles measure the built sketch, which differs"
      : `The built sketch takes ${counted(built, "byte")}, as gbts profile says. It differs`;
  const reason =
    "the C++ compiler drops what is never read or never changes, and adds padding and the support code's own few bytes";
  return [
    budgetMeter("Static RAM, as declared", game.staticRam.bytes, game.ramBudget, "bytes"),
    element("p", "quiet explanation", `${measured} because ${reason}.`),
  ];
}

function staticsByVariable({ game }: MemoryFacts): HTMLElement[] {
  const rows = game.staticRam.items.map(({ name, bytes }): [string, number] => [name, bytes]);
  return [ranking("Variable", "Bytes", rows)];
}

function doubles({ game }: MemoryFacts): HTMLElement[] {
  if (game.fractions.length === 0) return [];
  const row = (tag: "th" | "td", texts: string[]): HTMLElement =>
    element("tr", "", ...texts.map((text) => element(tag, "", text)));
  const rows = byCause(game.fractions).map(([cause, names]) =>
    row("td", [names.join(", "), cause]),
  );
  const advice =
    "A double takes 8 bytes and is slower than an integer. An alias such as i16 keeps a number whole.";
  return [
    element("table", "ranking", row("th", ["Doubles", "Made so by"]), ...rows),
    element("p", "quiet explanation", advice),
  ];
}
