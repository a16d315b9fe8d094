import { RAM_START } from "../../../common/console.ts";
import { Refusal } from "../../../common/user-error.ts";
import { demangle } from "./demangle.ts";
import type { Elf, ElfSymbol } from "./elf.ts";

/** A firmware's symbols, by the names that they have in C++. */
export class Symbols {
  private readonly byName = new Map<string, ElfSymbol[]>();
  private readonly all: ElfSymbol[];
  /** In the order of their addresses, one for each address. */
  readonly functions: ElfSymbol[];

  constructor({ symbols }: Elf) {
    this.all = symbols;
    for (const symbol of symbols) {
      // A local static would take its function's name.
      if (symbol.name.startsWith("_ZZ")) continue;
      const name = demangle(symbol.name);
      this.byName.set(name, [...this.overloads(name), symbol]);
    }
    this.functions = symbols
      .filter(({ isFunction }) => isFunction)
      .sort((a, b) => a.address - b.address || b.size - a.size)
      .filter(({ address }, index, sorted) => address !== sorted[index - 1]?.address);
  }

  /** The symbol with external linkage of that name; `parameters` picks an overload. */
  find(name: string, parameters = ""): ElfSymbol | undefined {
    return this.overloads(name).find((symbol) => !symbol.file && symbol.name.endsWith(parameters));
  }

  findStatic(name: string): ElfSymbol | undefined {
    return this.overloads(name)[0];
  }

  require(name: string): ElfSymbol {
    const symbol = this.find(name);
    if (symbol) return symbol;
    throw new Refusal(
      `The firmware has no symbol ${name}. Give the unstripped NAME.ino.elf of a sketch that ` +
        "uses the Gamebuino META library, as arduino-cli compile writes it.",
    );
  }

  functionAt(address: number): string {
    const symbol = this.functions.findLast((candidate) => candidate.address <= address);
    return symbol ? demangle(symbol.name) : "the bootloader";
  }

  /** The sketch's name, where Arduino's tools built it from NAME.ino.cpp. */
  get sketchName(): string | undefined {
    return this.all.map(({ file }) => /([^/\\]+)\.ino\.cpp$/.exec(file ?? "")?.[1]).find(Boolean);
  }

  /**
   * The sketch's own bytes, without its pool. The stand-in's linker script counts them; in another firmware they are
   * the sum of its symbols, which leaves out string literals and initial values.
   */
  get sketchSize(): { flash: number; staticRam: number } {
    const [flash, ram] = [this.find("sketchFlashBytes"), this.find("sketchRamBytes")];
    const pool = this.find("game::gbts::pool")?.size ?? 0;
    if (flash && ram) return { flash: flash.address, staticRam: ram.address - pool };
    const own = this.all.filter(
      ({ name, file }) =>
        file?.endsWith(".ino.cpp") || /^(game::|setup$|loop$)/.test(demangle(name)),
    );
    const sizes = [...new Map(own.map(({ address, size }) => [address, size]))];
    const total = (inRam: boolean): number =>
      sizes.reduce((sum, [address, size]) => sum + (address >= RAM_START === inRam ? size : 0), 0);
    return { flash: total(false), staticRam: total(true) - pool };
  }

  private overloads(name: string): ElfSymbol[] {
    return this.byName.get(name) ?? [];
  }
}
