import { gb, BUTTON_A, BUTTON_DOWN, BUTTON_UP, WHITE, YELLOW } from "gamebuino-ts";
import { Bullet, HEIGHT, Particle, Rock, Ship, WIDTH } from "./entities.ts";
import { addScore, highScores, loadScores, qualifies } from "./scores.ts";
import { between, Vec, wrap } from "./vec.ts";

type Screen =
  { name: "title" } | { name: "play" } | { name: "initials"; letters: number[]; cursor: number };

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MAX_BULLETS = 4;

let screen: Screen = { name: "title" };
let ship = new Ship();
let rocks: Rock[] = [];
let bullets: Bullet[] = [];
let particles: Particle[] = [];
let score = 0;
let lives = 0;
let wave = 0;

function centered(y: number, text: string): void {
  gb.display.print((WIDTH - text.length * 4) / 2, y, text);
}

function nextWave(): void {
  wave++;
  for (let i = 0; i < Math.min(2 + wave, 5); i++)
    rocks.push(new Rock(new Vec(between(0, WIDTH), 0), 3));
}

function newGame(): void {
  ship = new Ship();
  rocks = [];
  bullets = [];
  particles = [];
  [score, lives, wave] = [0, 3, 0];
  screen = { name: "play" };
}

function explode(at: Vec, count = 8): void {
  for (let i = 0; i < count; i++) particles.push(new Particle(at));
  gb.sound.tone(Math.round(between(80, 160)), 120);
}

function play(): void {
  if (rocks.length === 0) nextWave();
  if (gb.buttons.pressed(BUTTON_A) && bullets.length < MAX_BULLETS) {
    bullets.push(new Bullet(ship));
    gb.sound.playTick();
  }
  if (ship.thrusting) particles.push(new Particle(ship.pos.add(Vec.polar(ship.angle, -3))));

  const everything = [...particles, ...rocks, ...bullets, ship];
  for (const entity of everything) entity.update();

  for (const bullet of bullets) {
    const rock = rocks.find((r) => r.alive && r.hits(bullet));
    if (!rock) continue;
    bullet.alive = rock.alive = false;
    score += rock.points;
    rocks.push(...rock.split());
    explode(rock.pos);
  }
  if (ship.shield === 0 && rocks.some((r) => r.hits(ship))) {
    explode(ship.pos, 20);
    ship = new Ship();
    if (--lives === 0) {
      screen = qualifies(score)
        ? { name: "initials", letters: [0, 0, 0], cursor: 0 }
        : { name: "title" };
    }
  }
  rocks = rocks.filter((r) => r.alive);
  bullets = bullets.filter((b) => b.alive);
  particles = particles.filter((p) => p.alive);

  everything.forEach((entity) => entity.draw());
  gb.display.setColor(WHITE);
  gb.display.print(0, 0, String(score).padStart(5, "0"));
  gb.display.print(WIDTH - lives * 4, 0, "♥".repeat(lives));
}

function enterInitials(state: Extract<Screen, { name: "initials" }>): void {
  const { letters, cursor } = state;
  if (gb.buttons.repeat(BUTTON_UP, 4)) letters[cursor] = wrap(letters[cursor] + 1, ALPHABET.length);
  if (gb.buttons.repeat(BUTTON_DOWN, 4))
    letters[cursor] = wrap(letters[cursor] - 1, ALPHABET.length);
  const initials = letters.map((i) => ALPHABET[i]).join("");
  centered(12, `NEW RECORD ${score}`);
  centered(HEIGHT / 2, initials);
  gb.display.drawFastHLine(34 + cursor * 4, HEIGHT / 2 + 6, 3);
  if (gb.buttons.pressed(BUTTON_A) && ++state.cursor === letters.length) {
    addScore({ initials, score });
    screen = { name: "title" };
  }
}

function title(): void {
  gb.display.setColor(YELLOW);
  centered(4, "ASTEROIDS");
  gb.display.setColor(WHITE);
  highScores.forEach(({ initials, score }, i) =>
    centered(16 + i * 7, `${i + 1}. ${initials} ${score}`),
  );
  centered(56, "PRESS A");
  if (gb.buttons.pressed(BUTTON_A)) newGame();
}

export function setup(): void {
  loadScores();
}

export function loop(): void {
  gb.display.clear();
  switch (screen.name) {
    case "title":
      return title();
    case "play":
      return play();
    case "initials":
      return enterInitials(screen);
  }
}
