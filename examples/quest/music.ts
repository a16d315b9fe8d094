import { gb, music } from "gamebuino-ts";

const tempo = 300;
const MELODY = music("E5 G5 A5 - | G5 E5 D5 - | C5 D5 E5 G5 | D5:2 -:2", {
  tempo,
  volume: 2,
  wave: "pulse",
});
const BASS = music("A2 - E3 - | C3 - G3 - | F2 - C3 - | G2 - D3 -", { tempo, wave: "triangle" });
const FANFARE = music("C5 E5 G5 C6:2 G5 C6:4", { tempo: 480, wave: "pulse" });

/** Two voices, which leaves two channels for the jump and the fanfare. */
export function startMusic(): void {
  gb.sound.play(MELODY, true);
  gb.sound.play(BASS, true);
}

export function playFanfare(): void {
  gb.sound.play(FANFARE);
}
