// Spawns entities, updates them through a virtual method and filters out the dead, as entities.ino does.
import { gb } from "gamebuino-ts";

abstract class Entity {
  alive = true;

  constructor(
    public x: number,
    public y: number,
  ) {}

  abstract update(): void;
}

class Bullet extends Entity {
  constructor(
    x: number,
    private readonly speed: number,
  ) {
    super(x, 63);
  }

  update(): void {
    this.y -= this.speed;
    this.alive = this.y >= 0;
  }
}

class Spark extends Entity {
  constructor(
    x: number,
    private readonly drift: number,
    private life: number,
  ) {
    super(x, 32);
  }

  update(): void {
    this.x += this.drift;
    this.y++;
    this.alive = --this.life > 0;
  }
}

let entities: Entity[] = [];
let spawned = 0;

export function loop(): void {
  for (let i = 0; i < 2; i++) {
    spawned++;
    entities.push(new Bullet(spawned & 63, 2 + (spawned & 3)));
    entities.push(new Spark(spawned & 31, (spawned & 3) - 1, 8 + (spawned & 15)));
  }
  let sum = 0;
  for (const entity of entities) {
    entity.update();
    sum += entity.x + entity.y;
  }
  entities = entities.filter((entity) => entity.alive);
  gb.display.drawPixel(sum & 63, entities.length & 63);
}
