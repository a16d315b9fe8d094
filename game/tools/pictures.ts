import { encodePng, GifWriter } from "../../emulator/pictures/index.ts";
import { AGE_COLORS } from "../view/palette.ts";
import { advance } from "./advance.ts";
import { cellOf, type Scene } from "./scene.ts";

const OLDEST = AGE_COLORS.length - 1;
const GENERATION_MILLIS = 80;

/** The last generation, coloured by age as on the console. */
export function pngOf(scene: Scene, generations: number, scale: number): Uint8Array {
  const watched = Math.min(generations, OLDEST);
  advance(scene, generations - watched);
  return encodePng([...screens(scene, watched)][watched], scale);
}

/** Every generation, from the start. */
export function gifOf(scene: Scene, generations: number, scale: number): Uint8Array {
  const gif = new GifWriter(scale);
  for (const screen of screens(scene, generations)) gif.add(screen, GENERATION_MILLIS);
  return gif.finish();
}

function* screens(scene: Scene, generations: number): Generator<Uint16Array> {
  const { width, height } = scene.world;
  let ages = new Uint16Array(width * height);
  for (let generation = 0; generation <= generations; generation++) {
    if (generation > 0) advance(scene, 1);
    ages = ages.map((age, index) => {
      const alive = cellOf(scene, index % width, Math.floor(index / width));
      return alive ? Math.min(age + 1, OLDEST) : 0;
    });
    yield ages.map((age) => AGE_COLORS[age]);
  }
}
