// Hopper: bounce a frog up the sky. Left and right steer. Each firefly eaten buys a leap, with A.
// Land on wasps, but never jump into one.
import { BLACK, BUTTON_A, gb, LIGHTGREEN, RED, WHITE, YELLOW } from "gamebuino-ts";
import { frogImage } from "./art.ts";
import { drawClimb, drawSky, leaps, score, startClimb, updateClimb } from "./climb.ts";
import { FALL } from "./sounds.ts";
import { GAME_OVER, NEW_RECORD, printCentered, START, STEER } from "./texts.ts";

interface Scene {
  readonly update: () => void;
  readonly draw: () => void;
}

const TITLE: Scene = { update: updateTitle, draw: drawTitle };
const PLAYING: Scene = { update: updatePlaying, draw: drawPlaying };
const FALLEN: Scene = { update: updateFallen, draw: drawFallen };

const RECORD_BLOCK = 0;
/** A player who was pressing A as the frog fell should still see the score. */
const PAUSE_AFTER_FALL = 15;

let scene = TITLE;
let framesSinceFall = 0;
let record = 0;

export function setup(): void {
  record = gb.save.get(RECORD_BLOCK);
  startClimb();
}

export function loop(): void {
  scene.update();
  gb.lights.fill(BLACK);
  scene.draw();
}

function updateTitle(): void {
  if (!gb.buttons.pressed(BUTTON_A)) return;
  gb.sound.playOK();
  startClimb();
  scene = PLAYING;
}

function updatePlaying(): void {
  if (updateClimb()) return;
  gb.sound.fx(FALL);
  framesSinceFall = 0;
  scene = FALLEN;
  if (score() > record) {
    record = score();
    gb.save.set(RECORD_BLOCK, record);
    gb.gui.popup(NEW_RECORD, 25);
  }
}

function updateFallen(): void {
  if (framesSinceFall < PAUSE_AFTER_FALL) framesSinceFall++;
  else updateTitle();
}

function drawTitle(): void {
  drawSky();
  printCentered(4, "HOPPER", LIGHTGREEN, 2);
  const isUp = gb.frameCount % 24 < 12;
  frogImage.setFrame(isUp ? 0 : 1);
  gb.display.drawImage(32, isUp ? 18 : 21, frogImage, 16, 16);
  printCentered(41, gb.language.get(STEER), WHITE);
  drawRecordAndPrompt(49);
}

/** A row of lights glows for each leap in hand. */
function drawPlaying(): void {
  drawClimb();
  for (let row = 0; row < leaps; row++) {
    gb.lights.drawPixel(0, 3 - row, YELLOW);
    gb.lights.drawPixel(1, 3 - row, YELLOW);
  }
}

function drawFallen(): void {
  drawSky();
  printCentered(10, gb.language.get(GAME_OVER), WHITE, 2);
  gb.display.print(scoresLeft(), 29, `Score  ${score()}`);
  drawRecordAndPrompt(37);
  if (framesSinceFall < PAUSE_AFTER_FALL) gb.lights.fill(RED);
}

function drawRecordAndPrompt(y: number): void {
  gb.display.setColor(YELLOW);
  gb.display.print(scoresLeft(), y, `Record ${record}`);
  if (gb.frameCount % 24 < 16) printCentered(y + 8, gb.language.get(START), WHITE);
}

/** Where the lines of scores start, so that the longest, the record's, is centred. */
function scoresLeft(): number {
  let characters = "Record 0".length;
  for (let rest = record; rest >= 10; rest = Math.trunc(rest / 10)) characters++;
  return (gb.display.width() - characters * gb.display.getFontWidth()) >> 1;
}
