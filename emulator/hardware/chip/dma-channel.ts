import type { Bus } from "../bus.ts";
import { InterruptFlags } from "./registers.ts";

export const [FAILED, DONE, SUSPENDED] = [1, 2, 4];
const CHANNEL_INTERRUPTS = 0x4c;
/** The bits of a descriptor's first halfword. */
const [VALID, INTERRUPTS, SUSPENDS] = [1, 1 << 3, 1 << 4];
const [SOURCE_MOVES, DESTINATION_MOVES, STEP_IS_SOURCES] = [1 << 10, 1 << 11, 1 << 12];

/** One channel of the DMA controller, working through a list of descriptors. */
export class DmaChannel {
  state: "off" | "running" | "suspended" = "off";
  control = 0;
  readonly interrupts: InterruptFlags;
  /** Of the running block. */
  beatsLeft = 0;

  private settings = 0;
  private source = 0;
  private sourceStep = 0;
  private destination = 0;
  private destinationStep = 0;
  private nextDescriptor = 0;
  /** A resume that comes early cancels the next suspension. */
  private skipsSuspension = false;

  constructor(
    private readonly bus: Bus,
    private readonly onBlock: (channel: DmaChannel) => void,
    onFlags: () => void,
  ) {
    this.interrupts = new InterruptFlags(CHANNEL_INTERRUPTS, onFlags);
  }

  get trigger(): number {
    return (this.control >> 8) & 0x3f;
  }

  start(descriptor: number): void {
    this.skipsSuspension = false;
    this.load(descriptor);
  }

  resume(): void {
    if (this.state === "running") this.skipsSuspension = true;
    if (this.state !== "suspended") return;
    this.interrupts.clear(SUSPENDED);
    this.load(this.nextDescriptor);
  }

  /** Moves one beat. */
  step(): void {
    const { bus, source, destination } = this;
    const size = (this.settings >> 8) & 3;
    if (size === 0) bus.write8(destination, bus.read8(source));
    else if (size === 1) bus.write16(destination, bus.read16(source));
    else bus.write32(destination, bus.read32(source));
    this.source += this.sourceStep;
    this.destination += this.destinationStep;
    this.beatsLeft--;
  }

  /** As `step`, for a byte that goes to the SPI bus: gives it, for the caller to send. */
  takeByte(): number {
    const byte = this.bus.read8(this.source);
    this.source += this.sourceStep;
    this.beatsLeft--;
    return byte;
  }

  endBlock(): void {
    const isLast = this.nextDescriptor === 0;
    if (isLast || this.settings & INTERRUPTS) this.interrupts.raise(DONE);
    if (isLast) this.state = "off";
    else if (this.settings & SUSPENDS && !this.skipsSuspension) this.suspend(SUSPENDED);
    else {
      if (this.settings & SUSPENDS) this.skipsSuspension = false;
      this.load(this.nextDescriptor);
    }
  }

  private suspend(flags: number): void {
    this.state = "suspended";
    this.interrupts.raise(flags);
  }

  private load(descriptor: number): void {
    const { bus } = this;
    this.settings = bus.read16(descriptor);
    this.nextDescriptor = descriptor;
    if (!(this.settings & VALID)) return this.suspend(SUSPENDED | FAILED);
    const { settings } = this;
    const beat = 1 << ((settings >> 8) & 3);
    const stride = beat << (settings >> 13);
    const [sourceStep, destinationStep] =
      settings & STEP_IS_SOURCES ? [stride, beat] : [beat, stride];
    this.sourceStep = settings & SOURCE_MOVES ? sourceStep : 0;
    this.destinationStep = settings & DESTINATION_MOVES ? destinationStep : 0;
    this.beatsLeft = bus.read16(descriptor + 2);
    // A descriptor holds the addresses at which the block ends.
    this.source = bus.read32(descriptor + 4) - this.beatsLeft * this.sourceStep;
    this.destination = bus.read32(descriptor + 8) - this.beatsLeft * this.destinationStep;
    this.nextDescriptor = bus.read32(descriptor + 12);
    this.state = "running";
    this.onBlock(this);
  }
}
