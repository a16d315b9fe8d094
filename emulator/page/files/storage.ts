/** The browser's storage, or memory where the browser refuses it. */
export class Storage {
  private readonly unsaved = new Map<string, string | null>();

  constructor(private readonly gameName: string) {}

  read(key: string): string | null {
    if (this.unsaved.has(key)) return this.unsaved.get(key)!;
    try {
      return localStorage.getItem(this.fullKey(key));
    } catch {
      return null;
    }
  }

  /** Returns whether the value will outlast the page. */
  write(key: string, value: string | null): boolean {
    try {
      if (value === null) localStorage.removeItem(this.fullKey(key));
      else localStorage.setItem(this.fullKey(key), value);
      this.unsaved.delete(key);
      return true;
    } catch {
      this.unsaved.set(key, value);
      return false;
    }
  }

  private fullKey(key: string): string {
    return `gbts/1/${this.gameName}/${key}`;
  }
}
