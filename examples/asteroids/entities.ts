import {
  gb,
  BUTTON_LEFT,
  BUTTON_RIGHT,
  BUTTON_UP,
  GRAY,
  ORANGE,
  RED,
  WHITE,
  YELLOW,
} from "gamebuino-ts";
import type { Color } from "gamebuino-ts";
import { between, pick, TAU, Vec, wrap } from "./vec.ts";

export const WIDTH = 80;
export const HEIGHT = 64;

function drawPolygon(points: Vec[], color: Color): void {
  gb.display.setColor(color);
  points.forEach((from, i) => {
    const to = points[(i + 1) % points.length];
    gb.display.drawLine(Math.round(from.x), Math.round(from.y), Math.round(to.x), Math.round(to.y));
  });
}

export abstract class Entity {
  alive = true;

  constructor(
    public pos: Vec,
    public vel: Vec,
    public radius: number,
  ) {}

  update(): void {
    const next = this.pos.add(this.vel);
    this.pos = new Vec(wrap(next.x, WIDTH), wrap(next.y, HEIGHT));
  }

  hits(other: Entity): boolean {
    return this.pos.distanceTo(other.pos) < this.radius + other.radius;
  }

  abstract draw(): void;
}

export class Ship extends Entity {
  angle = -Math.PI / 2;
  shield = 50;
  thrusting = false;

  constructor() {
    super(new Vec(WIDTH / 2, HEIGHT / 2), new Vec(), 2);
  }

  override update(): void {
    if (gb.buttons.repeat(BUTTON_LEFT, 0)) this.angle -= 0.2;
    if (gb.buttons.repeat(BUTTON_RIGHT, 0)) this.angle += 0.2;
    this.thrusting = gb.buttons.repeat(BUTTON_UP, 0);
    if (this.thrusting) this.vel = this.vel.add(Vec.polar(this.angle, 0.08));
    this.vel = this.vel.scale(0.98);
    if (this.shield > 0) this.shield--;
    super.update();
  }

  draw(): void {
    if (this.shield % 4 >= 2) return;
    const corners = [0, 2.5, -2.5].map((turn) => this.pos.add(Vec.polar(this.angle + turn, 3.5)));
    drawPolygon(corners, WHITE);
  }
}

export class Bullet extends Entity {
  private life = 20;

  constructor(ship: Ship) {
    super(ship.pos, ship.vel.add(Vec.polar(ship.angle, 2.5)), 1);
  }

  override update(): void {
    super.update();
    this.alive &&= --this.life > 0;
  }

  draw(): void {
    gb.display.drawPixel(Math.round(this.pos.x), Math.round(this.pos.y), YELLOW);
  }
}

export class Particle extends Entity {
  private life = between(5, 15);
  private color = pick([RED, ORANGE, YELLOW]);

  constructor(pos: Vec) {
    super(pos, Vec.polar(between(0, TAU), between(0.2, 1.2)), 0);
  }

  override update(): void {
    super.update();
    this.vel = this.vel.scale(0.92);
    this.alive = --this.life > 0;
  }

  draw(): void {
    gb.display.drawPixel(Math.round(this.pos.x), Math.round(this.pos.y), this.color);
  }
}

export class Rock extends Entity {
  private angle = 0;
  private spin = between(-0.1, 0.1);
  private outline: number[];

  constructor(
    pos: Vec,
    public size: 1 | 2 | 3,
  ) {
    super(pos, Vec.polar(between(0, TAU), between(0.5, 1) / size), size * 2.5);
    this.outline = Array.from({ length: 7 }, () => this.radius * between(0.7, 1.2));
  }

  get points(): number {
    return [100, 50, 20][this.size - 1];
  }

  split(): Rock[] {
    if (this.size === 1) return [];
    const size = this.size === 3 ? 2 : 1;
    return [new Rock(this.pos, size), new Rock(this.pos, size)];
  }

  override update(): void {
    super.update();
    this.angle += this.spin;
  }

  draw(): void {
    const step = TAU / this.outline.length;
    drawPolygon(
      this.outline.map((r, i) => this.pos.add(Vec.polar(this.angle + i * step, r))),
      GRAY,
    );
  }
}
