import { gb } from "gamebuino-ts";

export interface HighScore {
  initials: string;
  score: number;
}

const KEPT = 5;
export let highScores: HighScore[] = [];

export function loadScores(): void {
  const bytes = new Uint8Array(3);
  for (let i = 0; i < KEPT; i++) {
    const score = gb.save.get(i * 2);
    if (score === 0) break;
    gb.save.get(i * 2 + 1, bytes);
    highScores.push({ initials: String.fromCharCode(...bytes), score });
  }
}

export function qualifies(score: number): boolean {
  return score > (highScores[KEPT - 1]?.score ?? 0);
}

export function addScore(entry: HighScore): void {
  highScores = [...highScores, entry].sort((a, b) => b.score - a.score).slice(0, KEPT);
  highScores.forEach(({ initials, score }, i) => {
    gb.save.set(i * 2, score);
    gb.save.set(
      i * 2 + 1,
      Uint8Array.from(initials, (letter) => letter.charCodeAt(0)),
    );
  });
}
