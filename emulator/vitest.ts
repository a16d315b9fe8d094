// gamebuino-ts/vitest: lets a test import a game's files itself, with their pictures and sounds.
import { formatDiagnostic } from "../codegen/index.ts";
import { convertFile, isAsset } from "../codegen/assets/convert.ts";

/** As much of Vite's `Plugin` as this one has. */
export interface AssetsPlugin {
  name: string;
  enforce: "pre";
  load(path: string): string | undefined;
}

/** For `plugins` in vitest.config.js. `loadGame` and `compileGame` do not need it. */
export function assets(): AssetsPlugin {
  return {
    name: "gamebuino-ts-assets",
    enforce: "pre",
    load(path) {
      // Vite reads JSON itself.
      if (!isAsset(path) || path.endsWith(".json")) return undefined;
      const converted = convertFile(path);
      if ("code" in converted)
        throw new Error(formatDiagnostic({ severity: "error", ...converted }));
      const { value } = converted;
      // Only a typed array can tell the facade how wide its elements are.
      return ArrayBuffer.isView(value)
        ? `export default new ${value.constructor.name}([${value}]);`
        : `export default ${JSON.stringify(value)};`;
    },
  };
}
