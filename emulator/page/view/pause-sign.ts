import { BUTTON_NAMES } from "../../inputs.ts";
import type { Player } from "../run/player.ts";
import { byId, setShown } from "./dom.ts";
import { showNote } from "./toast.ts";

/** Says on the console itself that it is paused, and what became of a press meanwhile. */
export class PauseSign {
  constructor(private readonly player: Player) {}

  update(): void {
    const { isPaused, isStopped, timeline } = this.player;
    setShown(byId("paused"), isPaused && !isStopped);
    setShown(byId("unstarted"), isPaused && !isStopped && timeline.position === 0);
  }

  dropped(pressed: number): void {
    const { isPaused, isStopped } = this.player;
    // The errors or the fault cover the console, and say why.
    if (isStopped) return;
    const names = BUTTON_NAMES.filter((_, bit) => pressed & (1 << bit)).join(" and ");
    if (!isPaused) return showNote(`The game is catching up, so ${names} did nothing.`);
    showNote(`Paused, so ${names} did nothing. P or HOME plays on.`);
    byId("paused").animate({ scale: [1.3, 1] }, 200);
  }
}
