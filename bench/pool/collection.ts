// 200 objects of 20 bytes stay alive, each with two references. Every frame replaces some, the
// oldest among them, so a collection has garbage to skip and must move all that it keeps.
import { gb } from "gamebuino-ts";

const COUNT = 200;
const REPLACED = 20;

class Link {
  next: Link = this;
  previous: Link = this;

  constructor(
    readonly x: number,
    readonly y: number,
  ) {}
}

let ring = new Link(0, 0);

function insertAfter(link: Link): Link {
  const added = new Link(gb.frameCount, link.y + 1);
  [added.previous, added.next] = [link, link.next];
  link.next.previous = added;
  link.next = added;
  return added;
}

export function setup(): void {
  for (let i = 1; i < COUNT; i++) ring = insertAfter(ring);
}

export function loop(): void {
  for (let i = 0; i < REPLACED; i++) {
    const old = ring.next;
    [ring.next, old.next.previous] = [old.next, ring];
    ring = insertAfter(ring);
    for (let skipped = 1; skipped < COUNT / REPLACED; skipped++) ring = ring.next;
  }
  ring = ring.next;
  gb.display.drawPixel(ring.x & 63, ring.y & 63);
}
