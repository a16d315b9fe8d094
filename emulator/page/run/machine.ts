import type { Progress, Request } from "./protocol.ts";

/** The game's own checks stop an endless loop long before this, and name its line. */
const PATIENCE_SECONDS = 30;
const HUNG = `this frame, or one soon after it, has not ended after ${PATIENCE_SECONDS} seconds`;

/** Runs the game, one request at a time. */
export interface Machine {
  /** Rejects when the game's thread dies, hangs or is abandoned. */
  ask(request: Request): Promise<Progress>;
  /** Gives up on the request in progress, if there is one. */
  abandon(): void;
}

export class WorkerMachine implements Machine {
  private readonly address: string;
  private worker?: Worker;
  private cancel?: () => void;

  constructor(workerCode: string) {
    // A page opened from disk may start a worker only from a blob.
    this.address = URL.createObjectURL(new Blob([workerCode], { type: "text/javascript" }));
  }

  async ask(request: Request): Promise<Progress> {
    const worker = (this.worker ??= new Worker(this.address));
    let watchdog: number | undefined;
    try {
      return await new Promise<Progress>((resolve, reject) => {
        const fail = (reason: string): void => reject(new Error(reason));
        // Counting ticks, not time, lets the computer sleep in mid-frame.
        let ticks = 0;
        watchdog = window.setInterval(() => {
          if (++ticks > PATIENCE_SECONDS) fail(HUNG);
        }, 1000);
        this.cancel = () => fail("The frame was abandoned.");
        worker.onmessage = ({ data }: MessageEvent<Progress>) => resolve(data);
        worker.onerror = ({ message }) => fail(message || "The browser stopped the game's worker.");
        worker.postMessage(request);
      });
    } catch (error) {
      worker.terminate();
      this.worker = undefined;
      throw error;
    } finally {
      clearInterval(watchdog);
      this.cancel = undefined;
    }
  }

  abandon(): void {
    this.cancel?.();
  }
}
