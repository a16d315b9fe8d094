// Catch the falling stars. Left and right move the basket, and A plays again.
import { gb, random, BUTTON_A, BUTTON_LEFT, BUTTON_RIGHT } from "gamebuino-ts";
import { BLACK, BROWN, DARKBLUE, RED, WHITE, YELLOW } from "gamebuino-ts";

const SCREEN_WIDTH = 80;
const BASKET_Y = 59;
const BASKET_WIDTH = 14;
const BASKET_SPEED = 2;
const STAR_SIZE = 3;
const FRAMES_BETWEEN_STARS = 40;
const START_LIVES = 3;

/** The block of the SD card's save file that holds the best score. */
const BEST_BLOCK = 0;

class Star {
  x = random(0, SCREEN_WIDTH - STAR_SIZE);
  y = 0;

  constructor(private readonly speed: number) {}

  get hasLanded(): boolean {
    return this.y + STAR_SIZE >= BASKET_Y;
  }

  fall(): void {
    this.y += this.speed;
  }

  draw(): void {
    gb.display.drawFastHLine(this.x, this.y + 1, STAR_SIZE);
    gb.display.drawFastVLine(this.x + 1, this.y, STAR_SIZE);
  }
}

// These are exported for main.test.ts. The console needs only setup() and loop().
export const basket = { x: 0 };
export const stars: Star[] = [];
export const player = { score: 0, best: 0, lives: 0 };

function dropStar(): void {
  stars.push(new Star(0.75 + player.score / 20));
}

function startRound(): void {
  basket.x = (SCREEN_WIDTH - BASKET_WIDTH) / 2;
  player.score = 0;
  player.lives = START_LIVES;
  stars.length = 0;
  dropStar();
}

function endRound(): void {
  if (player.score <= player.best) return;
  player.best = player.score;
  gb.save.set(BEST_BLOCK, player.best);
}

function moveBasket(): void {
  if (gb.buttons.repeat(BUTTON_LEFT, 1)) basket.x -= BASKET_SPEED;
  if (gb.buttons.repeat(BUTTON_RIGHT, 1)) basket.x += BASKET_SPEED;
  basket.x = Math.min(Math.max(basket.x, 0), SCREEN_WIDTH - BASKET_WIDTH);
}

function land(star: Star): void {
  if (star.x + STAR_SIZE > basket.x && star.x < basket.x + BASKET_WIDTH) {
    player.score++;
    gb.sound.playOK();
  } else {
    player.lives--;
    gb.sound.playCancel();
    if (player.lives === 0) endRound();
  }
}

function moveStars(): void {
  if (gb.frameCount % FRAMES_BETWEEN_STARS === 0) dropStar();
  stars.forEach((star) => star.fall());
  if (stars[0]?.hasLanded) land(stars.shift()!);
}

function drawRound(): void {
  gb.display.clear(DARKBLUE);
  gb.display.setColor(YELLOW);
  for (const star of stars) star.draw();
  gb.display.setColor(BROWN);
  gb.display.fillRect(basket.x, BASKET_Y, BASKET_WIDTH, 3);
  gb.display.setColor(RED);
  for (let life = 1; life <= player.lives; life++) {
    gb.display.fillRect(SCREEN_WIDTH - 5 * life, 2, 3, 3);
  }
  gb.display.setColor(WHITE);
  gb.display.print(2, 2, player.score);
}

/** A letter is 4 pixels wide. */
function printCentered(y: number, text: string): void {
  gb.display.print((SCREEN_WIDTH - text.length * 4) / 2, y, text);
}

function drawGameOver(): void {
  gb.display.clear(BLACK);
  printCentered(12, "GAME OVER");
  printCentered(26, `Score ${player.score}`);
  printCentered(33, `Best ${player.best}`);
  printCentered(48, "A: play again");
}

/** Runs once, when the game starts. */
export function setup(): void {
  player.best = gb.save.get(BEST_BLOCK);
  startRound();
}

/** Runs once for each frame, 25 times a second. */
export function loop(): void {
  if (player.lives > 0) {
    moveBasket();
    moveStars();
    drawRound();
  } else {
    drawGameOver();
    if (gb.buttons.pressed(BUTTON_A)) startRound();
  }
}
