/** A weight, and what to make. Making nothing passes the turn to another option. */
export type Option<T> = [weight: number, make: () => T | undefined | false];

/** Turns fast-check's stream of numbers into choices. */
export class Dice {
  constructor(private readonly numbers: Iterator<number>) {}

  between(min: number, max: number): number {
    return min + (this.numbers.next().value % (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.between(0, 9999) < probability * 10_000;
  }

  pick<T>(items: readonly T[]): T {
    return items[items.length > 1 ? this.between(0, items.length - 1) : 0];
  }

  several<T>(min: number, max: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.between(min, max) }, (_, index) => make(index));
  }

  oneOf<T>(...options: Option<T>[]): T {
    let open = options.filter(([weight]) => weight > 0);
    while (open.length > 0) {
      let roll = this.between(
        1,
        open.reduce((sum, [weight]) => sum + weight, 0),
      );
      const chosen = open.find(([weight]) => (roll -= weight) <= 0)!;
      const made = chosen[1]();
      if (made) return made;
      open = open.filter((option) => option !== chosen);
    }
    return undefined as T;
  }
}
