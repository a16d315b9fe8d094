import type { Progress, Request } from "./protocol.ts";

/** Runs the game, one request at a time. */
export interface Machine<Question = Request, Answer = Progress> {
  /**
   * Rejects when the game's thread dies or is abandoned. It waits for as long as it takes, because
   * the game may stand at a breakpoint; the game's own checks stop an endless loop.
   */
  ask(request: Question): Promise<Answer>;
  /** Gives up on the request in progress, if there is one. */
  abandon(): void;
}

export class WorkerMachine<Question = Request, Answer = Progress> implements Machine<
  Question,
  Answer
> {
  private readonly address: string;
  private worker?: Worker;
  private cancel?: () => void;

  /** `name` is what the browser's debugger calls the thread. */
  constructor(
    workerCode: string,
    private readonly name: string,
  ) {
    // A page opened from disk may start a worker only from a blob.
    this.address = URL.createObjectURL(new Blob([workerCode], { type: "text/javascript" }));
  }

  async ask(request: Question): Promise<Answer> {
    const worker = (this.worker ??= new Worker(this.address, { name: this.name }));
    try {
      return await new Promise<Answer>((resolve, reject) => {
        const fail = (reason: string): void => reject(new Error(reason));
        this.cancel = () => fail("The frame was abandoned.");
        worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
        worker.onerror = ({ message }) => fail(message || "The browser stopped the game's worker.");
        worker.postMessage(request);
      });
    } catch (error) {
      worker.terminate();
      this.worker = undefined;
      throw error;
    } finally {
      this.cancel = undefined;
    }
  }

  abandon(): void {
    this.cancel?.();
  }
}
