export const FQBN = "gamebuino:samd:gamebuino_meta_native";

/** The board package's index. Gamebuino's guide gives the second address too. */
export const INDEX_URL = "https://gamebuino.com/sdk/package_gamebuino_index.json";
export const OTHER_INDEX_URL = "https://lab.gamebuino.com/arduino/package_gamebuino_index.json";

/** Something that arduino-cli installs, at the version that the emulator follows. */
export interface Requirement {
  kind: "core" | "lib";
  id: string;
  version: string;
}

/** The Gamebuino core needs Arduino's, for the compiler and the uploader, but does not pull it in. */
export const REQUIREMENTS: readonly Requirement[] = [
  { kind: "core", id: "arduino:samd", version: "1.8.14" },
  { kind: "core", id: "gamebuino:samd", version: "1.2.2" },
  { kind: "lib", id: "Gamebuino META", version: "1.3.3" },
];
