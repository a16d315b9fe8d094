// The latest populations, for the graph and for what follows their trend.

export const CENSUS_LENGTH = 40;

/** Oldest first. */
export const populations = new Uint16Array(CENSUS_LENGTH);
export let populationCount = 0;

export function forgetPopulations(): void {
  populationCount = 0;
}

export function recordPopulation(population: number): void {
  if (populationCount === CENSUS_LENGTH) {
    for (let i = 1; i < CENSUS_LENGTH; i++) populations[i - 1] = populations[i];
    populationCount--;
  }
  populations[populationCount++] = population;
}
