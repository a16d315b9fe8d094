import type { Entry } from "./entry.ts";

/** Its subclass's fields go on the object that it is given. */
class Given {
  constructor(value: object) {
    return value;
  }
}

/**
 * Ties a game's object to its entry by a private field, which the game cannot see. A WeakMap would
 * take a third of a frame's time.
 */
export class Stamp extends Given {
  #entry: Entry;

  private constructor(value: object, entry: Entry) {
    super(value);
    this.#entry = entry;
  }

  static put(value: object, entry: Entry): void {
    if (#entry in value) value.#entry = entry;
    else new Stamp(value, entry);
  }

  static entryOf(value: object): Entry | undefined {
    return #entry in value ? value.#entry : undefined;
  }
}
