// The latest populations, for the graph and for what follows their trend.

import type { u8 } from "gamebuino-ts";

export const GRAPH_LENGTH = 40;

/** Oldest first. */
export const populations = new Uint16Array(GRAPH_LENGTH);
export let populationCount: u8 = 0;

export function forgetPopulations(): void {
  populationCount = 0;
}

export function recordPopulation(population: number): void {
  if (populationCount === GRAPH_LENGTH) {
    for (let i = 1; i < GRAPH_LENGTH; i++) populations[i - 1] = populations[i];
    populationCount--;
  }
  populations[populationCount++] = population;
}
