import { byId } from "./dom.ts";

/**
 * The console's outline in screen pixels, as styles/console.css draws it, margins included. The
 * spread shape fills the stage, and has room for a thumb on each side, in the page's own pixels.
 */
const SHAPES = {
  wide: { width: 166, height: 96, sides: 0 },
  tall: { width: 94, height: 144, sides: 0 },
  spread: { width: 82, height: 66, sides: 2 * 160 },
};
type Shape = keyof typeof SHAPES;

/** A phone on its side is lower than this. */
const LOW_WINDOW = 480;

/** A smaller picture is worse than uneven pixels. */
const SMALLEST_TO_EVEN_OUT = 5;

/** Fits the console to the stage, and the messages around its screen, after each change. */
export class Layout {
  private hasFinePixels = false;

  constructor() {
    new ResizeObserver(() => this.update()).observe(byId("stage"));
    addEventListener("resize", () => this.update());
  }

  /** The game has used the 160x128 mode. The size stays fit for it, as games go back and forth. */
  allowForFinePixels(): void {
    if (this.hasFinePixels) return;
    this.hasFinePixels = true;
    this.update();
  }

  private update(): void {
    fitConsole(this.hasFinePixels);
    placeMessages();
  }
}

/** Gives each of the console's pixels a whole number of the monitor's, so that all are alike. */
function fitConsole(hasFinePixels: boolean): void {
  const stage = byId("stage").getBoundingClientRect();
  const shapes: Shape[] = innerHeight < LOW_WINDOW ? ["spread", "wide", "tall"] : ["wide", "tall"];
  const sizes = shapes.map((shape) => {
    const { width, height, sides } = SHAPES[shape];
    const fit = Math.min((stage.width - sides) / width, stage.height / height);
    const dots = Math.max(1, Math.floor(fit * devicePixelRatio));
    const spare = hasFinePixels && dots >= SMALLEST_TO_EVEN_OUT ? dots % 2 : 0;
    return (dots - spare) / devicePixelRatio;
  });
  const size = Math.max(...sizes);
  const console = byId("console");
  console.dataset.shape = shapes[sizes.indexOf(size)];
  console.style.setProperty("--px", `${size}px`);
}

/** They take the place of the hints where those show, and otherwise that of the header. */
function placeMessages(): void {
  const [stage, screen, hints] = ["stage", "screen", "hints"].map((id) =>
    byId(id).getBoundingClientRect(),
  );
  document.body.dataset.messages = hints.height > 0 ? "below" : "above";
  const lengths = {
    "--stage-left": stage.left,
    "--stage-width": stage.width,
    "--floor": innerHeight - hints.bottom,
    "--room-below": hints.bottom - screen.bottom,
    "--room-above": screen.top,
  };
  for (const [name, pixels] of Object.entries(lengths))
    byId("toast").style.setProperty(name, `${pixels}px`);
}
