// gamebuino-ts/vitest: lets a test import a game's files itself, with their pictures and sounds.
import { assetScript } from "../codegen/assets/script.ts";

/** As much of Vite's `Plugin` as this one has. */
export interface AssetsPlugin {
  name: string;
  enforce: "pre";
  load(path: string): string | undefined;
}

/** For `plugins` in vitest.config.js. `loadGame` and `compileGame` do not need it. */
export function assets(): AssetsPlugin {
  return { name: "gamebuino-ts-assets", enforce: "pre", load: assetScript };
}
