export function writeSketch(..._: unknown[]): string {
  return String(_.length);
}
