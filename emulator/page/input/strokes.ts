import type { Point, Stroke } from "../desktop-hook.ts";

/** Reports what a pointer draws on the screen, in the console's pixels. */
export function listenToStrokes(
  screen: HTMLCanvasElement,
  colorAt: (point: Point) => number,
  onStroke: (stroke: Stroke) => void,
): void {
  let current: { pointerId: number; last: Point; stroke: Stroke } | undefined;

  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top, width, height } = screen.getBoundingClientRect();
    const x = Math.floor(((clientX - left) / width) * screen.width);
    return { x, y: Math.floor(((clientY - top) / height) * screen.height) };
  };
  const isOnScreen = ({ x, y }: Point): boolean =>
    x >= 0 && x < screen.width && y >= 0 && y < screen.height;

  screen.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    if (current || !isOnScreen(point)) return;
    screen.setPointerCapture(event.pointerId);
    const secondary = event.button === 2 || event.shiftKey;
    const stroke = {
      points: [point],
      first: true,
      secondary,
      startColor: colorAt(point),
      screenWidth: screen.width,
    };
    current = { pointerId: event.pointerId, last: point, stroke };
    onStroke(stroke);
  });
  screen.addEventListener("pointermove", (event) => {
    if (current?.pointerId !== event.pointerId) return;
    const point = pointOf(event);
    const points = lineAfter(current.last, point).filter(isOnScreen);
    current.last = point;
    if (points.length > 0) onStroke({ ...current.stroke, points, first: false });
  });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    screen.addEventListener(type, ({ pointerId }) => {
      if (current?.pointerId === pointerId) current = undefined;
    });
  }
}

/** The pixels of a line, without its first. */
function lineAfter(from: Point, to: Point): Point[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length }, (_, step) => ({
    x: from.x + Math.round(((to.x - from.x) * (step + 1)) / length),
    y: from.y + Math.round(((to.y - from.y) * (step + 1)) / length),
  }));
}
