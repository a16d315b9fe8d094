/** Saves and recordings hold these numbers. */
export enum Edges {
  Torus,
  /** Beyond them every cell is dead. */
  Walls,
  /** Walls that erase a small thing as it is about to cross them. */
  Absorbing,
}
export const EDGES_COUNT = 3;
