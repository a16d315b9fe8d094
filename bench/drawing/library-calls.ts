import type { SketchFiles } from "../../common/sketch.ts";

const RENAMED: Record<string, string> = {
  fillAll: "fill",
  drawScaledBitmap: "drawBitmap",
  drawTurnedBitmap: "drawBitmap",
  drawScaledImage: "drawImage",
  drawImagePart: "drawImage",
};

/**
 * A generated sketch as a C++ programmer would have written it: the library draws, prints and pops
 * up. It suits games whose texts are plain strings in their own font, and that have no `width`
 * or `height` but an image's.
 */
export function withLibraryDrawing({ ino, header }: SketchFiles): SketchFiles {
  const calls = ino
    .replace(
      /gbts::((?:draw|fill|clear)\w*)\(\s*(gb\.(?:display|lights)),?\s*/g,
      (_, name: string, target: string) => `${target}.${RENAMED[name] ?? name}(`,
    )
    .replaceAll("gbts::Sprite", "Image")
    .replace(/(?<=\.|->)(width|height)\b(?!\()/g, "$1()")
    .replace(/gbts::(print|println)(At)?\(/g, "gb.display.$1(")
    .replaceAll("gbts::popup(", "gb.gui.popup(");
  return { ino: calls, header };
}
