// The lights and the sound, which follow the population.

import { gb, BLACK, BLUE, GREEN, ORANGE, type u16 } from "gamebuino-ts";
import { settings } from "./settings.ts";

/** The population that lights each row, from the top one down. */
const LIGHT_LEVELS: readonly u16[] = [800, 250, 40, 1];

/** A pentatonic scale, in hertz: two notes for each doubling of the population from 8 on. */
// prettier-ignore
const NOTES: readonly u16[] = [
  131, 147, 165, 196, 220, 262, 294, 330, 392, 440,
  523, 587, 659, 784, 880, 1047, 1175, 1319, 1568,
];
const NOTE_MILLISECONDS = 40;

let lastPopulation: u16 = 0;

function noteFor(population: number): number {
  const doublings = 31 - Math.clz32(Math.max(population, 8));
  const upperHalf = (Math.max(population, 8) >> (doublings - 1)) & 1;
  return NOTES[Math.min(2 * (doublings - 3) + upperHalf, NOTES.length - 1)];
}

/** The lights rise like a gauge: green as the population grows, orange as it falls, else blue. */
export function followPopulation(population: number, audible: boolean): void {
  const trend = population - lastPopulation;
  lastPopulation = population;
  if (audible && settings.sound && trend !== 0) {
    gb.sound.tone(noteFor(population), NOTE_MILLISECONDS);
  }
  if (!settings.lights) return;
  let color = BLUE;
  if (trend !== 0) color = trend > 0 ? GREEN : ORANGE;
  const lights = gb.lights;
  for (let row = 0; row < LIGHT_LEVELS.length; row++) {
    const light = population >= LIGHT_LEVELS[row] ? color : BLACK;
    lights.drawPixel(0, row, light);
    lights.drawPixel(1, row, light);
  }
}

export function switchLights(on: boolean): void {
  settings.lights = on;
  if (on) followPopulation(lastPopulation, false);
  else gb.lights.fill(BLACK);
}

export function tick(): void {
  if (settings.sound) gb.sound.playTick();
}

export function chime(): void {
  if (settings.sound) gb.sound.playOK();
}

export function buzz(): void {
  if (settings.sound) gb.sound.playCancel();
}
