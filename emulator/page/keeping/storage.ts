/** What is used of `localStorage`. */
export type Shelf = Pick<
  globalThis.Storage,
  "getItem" | "setItem" | "removeItem" | "key" | "length"
>;

/** One game's part of the browser's storage, or of memory where the browser refuses it. */
export class Storage {
  private readonly unsaved = new Map<string, string | null>();
  private readonly prefix: string;

  /** Merely naming `localStorage` throws in a browser that forbids it. */
  constructor(
    gameName: string,
    private readonly shelf: () => Shelf = () => localStorage,
  ) {
    this.prefix = `gbts/1/${gameName}/`;
  }

  read(key: string): string | null {
    if (this.unsaved.has(key)) return this.unsaved.get(key)!;
    return this.using((shelf) => shelf.getItem(this.prefix + key)) ?? null;
  }

  /** Undefined unless the key holds JSON. */
  readJson<T>(key: string): T | undefined {
    try {
      return JSON.parse(this.read(key) ?? "") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Returns whether the value will outlast the page. */
  write(key: string, value: string | null): boolean {
    this.unsaved.set(key, value);
    this.using((shelf) => {
      if (value === null) shelf.removeItem(this.prefix + key);
      else shelf.setItem(this.prefix + key, value);
      this.unsaved.delete(key);
    });
    return !this.isUnsaved(key);
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  isUnsaved(key: string): boolean {
    return this.unsaved.has(key);
  }

  keysUnder(folder: string): string[] {
    const all = this.using((shelf) =>
      Array.from({ length: shelf.length }, (_, at) => shelf.key(at)),
    );
    const stored = (all ?? []).flatMap((key) =>
      key?.startsWith(this.prefix) ? key.slice(this.prefix.length) : [],
    );
    return [...new Set([...stored, ...this.unsaved.keys()])].filter(
      (key) => key.startsWith(folder) && this.unsaved.get(key) !== null,
    );
  }

  private using<T>(use: (shelf: Shelf) => T): T | undefined {
    try {
      return use(this.shelf());
    } catch {
      return undefined;
    }
  }
}
