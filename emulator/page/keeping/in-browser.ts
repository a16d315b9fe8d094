import type { Player } from "../run/player.ts";
import { showNote, showWarning, withdrawWarning } from "../view/toast.ts";
import { Card } from "./card.ts";
import { EarlierRuns } from "./earlier-runs.ts";
import { Keeper, type KeeperListener } from "./keeper.ts";
import { Storage } from "./storage.ts";

/** A keeper that speaks through the page's messages, and is ready for the page to go. */
export function keeperInBrowser(
  gameName: string,
  player: Player,
  storage: Storage,
  nextStart: KeeperListener["nextStart"],
): Keeper {
  const card = new Card(gameName, storage);
  const runs = new EarlierRuns(gameName, new Storage(gameName, () => sessionStorage));
  const keeper: Keeper = new Keeper(player, card, runs, {
    nextStart,
    warn: showWarning,
    fellBehind: () =>
      showWarning("Your card holds a save that this run has not seen. It is safe there.", {
        label: "Restart with it",
        action: () => keeper.restart(),
      }),
    poweredOn: withdrawWarning,
  });
  if (keeper.undoable) showNote("Undo goes back to the run from before the reload.");
  if (card.problem) {
    card.replace(null, "damaged");
    showWarning(
      "The stored save is damaged, so the game starts without it. Settings can export it.",
    );
  }

  // A phone may end a page that is out of sight without any further event.
  document.addEventListener("visibilitychange", () => document.hidden && runs.store(player.run));
  addEventListener("pagehide", () => runs.store(player.run));
  addEventListener("beforeunload", (event) => card.isAtRisk && event.preventDefault());
  return keeper;
}
