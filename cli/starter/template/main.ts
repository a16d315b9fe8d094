// Catch the falling stars. Left and right move the basket, and A plays again.
import { gb, random, BUTTON_A, BUTTON_LEFT, BUTTON_RIGHT } from "gamebuino-ts";
import { BLACK, BROWN, DARKBLUE, RED, WHITE, YELLOW } from "gamebuino-ts";

const SCREEN_WIDTH = 80;
const BASKET_Y = 59;
const BASKET_WIDTH = 14;
const BASKET_SPEED = 2;
const STAR_SIZE = 3;
const START_LIVES = 3;

/** The block of the SD card's save file that holds the best score. */
const BEST_BLOCK = 0;

// These are exported for main.test.ts. The console needs only setup() and loop().
export const basket = { x: 0 };
export const star = { x: 0, y: 0 };
export const player = { score: 0, best: 0, lives: 0 };

function dropStar(): void {
  star.x = random(0, SCREEN_WIDTH - STAR_SIZE);
  star.y = 0;
}

function startRound(): void {
  // Numbers are whole, so a division says how it rounds.
  basket.x = Math.trunc((SCREEN_WIDTH - BASKET_WIDTH) / 2);
  player.score = 0;
  player.lives = START_LIVES;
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

function moveStar(): void {
  star.y += 1 + Math.trunc(player.score / 10);
  if (star.y + STAR_SIZE < BASKET_Y) return;
  if (star.x + STAR_SIZE > basket.x && star.x < basket.x + BASKET_WIDTH) {
    player.score++;
    gb.sound.playOK();
  } else {
    player.lives--;
    gb.sound.playCancel();
    if (player.lives === 0) endRound();
  }
  dropStar();
}

function drawRound(): void {
  gb.display.clear(DARKBLUE);
  gb.display.setColor(YELLOW);
  gb.display.drawFastHLine(star.x, star.y + 1, STAR_SIZE);
  gb.display.drawFastVLine(star.x + 1, star.y, STAR_SIZE);
  gb.display.setColor(BROWN);
  gb.display.fillRect(basket.x, BASKET_Y, BASKET_WIDTH, 3);
  gb.display.setColor(RED);
  for (let life = 1; life <= player.lives; life++) {
    gb.display.fillRect(SCREEN_WIDTH - 5 * life, 2, 3, 3);
  }
  gb.display.setColor(WHITE);
  gb.display.print(2, 2, player.score);
}

function drawGameOver(): void {
  gb.display.clear(BLACK);
  gb.display.print(22, 12, "GAME OVER");
  gb.display.print(22, 26, `Score ${player.score}`);
  gb.display.print(22, 33, `Best  ${player.best}`);
  gb.display.print(14, 48, "A: play again");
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
    moveStar();
    drawRound();
  } else {
    drawGameOver();
    if (gb.buttons.pressed(BUTTON_A)) startRound();
  }
}
