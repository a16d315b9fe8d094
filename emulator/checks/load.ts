import type { Game, GameScript } from "../game.ts";

export function gameFromScript(script: GameScript): Game {
  throw new Error(`not written yet: ${script.sites.length}`);
}
