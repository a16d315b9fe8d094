import { formatDiagnostic } from "../diagnostics/diagnostic.ts";
import { convertFile, isConvertible } from "./convert.ts";

/**
 * An asset as a JavaScript module, for a bundler that loads a game's files without the compiler.
 * Undefined for any other file, and for JSON, which bundlers read themselves.
 */
export function assetScript(path: string): string | undefined {
  if (!isConvertible(path) || path.endsWith(".json")) return undefined;
  const converted = convertFile(path);
  if ("code" in converted) throw new Error(formatDiagnostic({ severity: "error", ...converted }));
  const { value } = converted;
  // Only a typed array can tell the facade how wide its elements are.
  return ArrayBuffer.isView(value)
    ? `export default new ${value.constructor.name}([${value}]);`
    : `export default ${JSON.stringify(value)};`;
}
