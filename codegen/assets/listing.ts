import type { SourceLocation } from "../../common/game.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { AssetModule } from "./convert.ts";

/** An imported file that is not source, or a piece of music. */
export interface Asset extends Omit<AssetModule, "source" | "value"> {
  /** The absolute path of the file, or of the source that holds the music. */
  path: string;
  /** As messages show it. */
  name: string;
  /** Absent for music. */
  importedAt?: SourceLocation;
}

/** Nobody wrote an asset's module, so a diagnostic inside one is shown at its import, once. */
export function atImports(diagnostics: Diagnostic[], assets: Asset[]): Diagnostic[] {
  const shown = new Set<string>();
  return diagnostics.flatMap((diagnostic) => {
    const asset = assets.find(({ name }) => name === diagnostic.location?.file);
    if (!asset?.importedAt) return [diagnostic];
    const key = `${diagnostic.code} ${asset.name}`;
    if (shown.has(key)) return [];
    shown.add(key);
    const message = `In ${asset.name}: ${diagnostic.message}`;
    return [{ ...diagnostic, message, location: asset.importedAt }];
  });
}
