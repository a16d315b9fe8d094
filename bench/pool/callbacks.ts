// Each frame runs one way of going through a list: an array method, then the same loop by hand.
import { gb } from "gamebuino-ts";

interface Spark {
  x: number;
  speed: number;
}

const sparks: Spark[] = [];
let wanted = 0;
let result = 0;

const WAYS: (() => void)[] = [
  () => sparks.forEach((spark) => (spark.x += spark.speed)),
  () => {
    for (const spark of sparks) spark.x += spark.speed;
  },
  () => {
    result = sparks.some((spark) => spark.speed === wanted) ? 1 : 0;
  },
  () => {
    let isThere = false;
    for (const spark of sparks) {
      if (spark.speed !== wanted) continue;
      isThere = true;
      break;
    }
    result = isThere ? 1 : 0;
  },
  () => {
    result = sparks.find((spark) => spark.speed === wanted)?.x ?? 0;
  },
  () => {
    let found: Spark | undefined;
    for (const spark of sparks) {
      if (spark.speed !== wanted) continue;
      found = spark;
      break;
    }
    result = found?.x ?? 0;
  },
  () => {
    result = sparks.reduce((sum, spark) => sum + spark.x, 0);
  },
  () => {
    let sum = 0;
    for (const spark of sparks) sum += spark.x;
    result = sum;
  },
  // What a frame takes without any of them.
  () => {},
];

export function setup(): void {
  for (; wanted < 200; wanted++) sparks.push({ x: 0, speed: wanted + 1 });
}

export function loop(): void {
  WAYS[(gb.frameCount - 1) % WAYS.length]();
  gb.display.drawPixel(result & 63, 0);
}
