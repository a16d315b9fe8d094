import type { Bus } from "../bus.ts";
import type { Alarm, Clock } from "../clock.ts";
import type { Interrupts } from "../core/interrupts.ts";
import { DmaChannel } from "./dma-channel.ts";
import { Resettable } from "./registers.ts";
import type { Spi } from "./spi.ts";

const CHANNEL_COUNT = 12;
const INTERRUPT = 6;
const [SOFTWARE_TRIGGERS, FIRST_PENDING, ALL_PENDING, BUSY] = [0x10, 0x20, 0x24, 0x28];
const [DESCRIPTORS, CHANNEL_NUMBER] = [0x34, 0x3f];
const [CHANNEL_ENABLE, CHANNEL_CONTROL, CHANNEL_STATUS] = [0x40, 0x44, 0x4f];
const [RESETS, ENABLES, IS_BUSY] = [1, 2, 2];
const RESUME = 2;
const [SPI_RECEIVED, SPI_CAN_SEND] = [9, 10];
const DESCRIPTOR_BYTES = 16;

/**
 * The DMA controller, with the triggers that the console uses: the SPI bus's two, and software's.
 * A block for the bus is moved all at once, when its last byte is due.
 */
export class Dma extends Resettable {
  private readonly channels: DmaChannel[];
  private readonly alarm: Alarm;
  private sender?: DmaChannel;

  constructor(
    bus: Bus,
    private readonly clock: Clock,
    interrupts: Interrupts,
    private readonly spi: Spi,
  ) {
    super();
    const onFlags = (): void => interrupts.setLine(INTERRUPT, this.channels.some(isRaised));
    const onBlock = (channel: DmaChannel): void => this.beginBlock(channel);
    this.channels = Array.from(
      { length: CHANNEL_COUNT },
      () => new DmaChannel(bus, onBlock, onFlags),
    );
    this.alarm = clock.createAlarm(() => this.sendBlock());
  }

  override read(offset: number, size: number): number {
    const { channel } = this;
    if (channel.interrupts.covers(offset)) return channel.interrupts.read(offset);
    if (offset === CHANNEL_ENABLE) return channel.state === "off" ? 0 : ENABLES;
    if (offset === CHANNEL_CONTROL) return channel.control;
    if (offset === CHANNEL_STATUS) return isRunning(channel) ? IS_BUSY : 0;
    if (offset === ALL_PENDING) return this.maskOf(isRaised);
    if (offset === BUSY) return this.maskOf(isRunning);
    if (offset !== FIRST_PENDING) return super.read(offset, size);
    const number = this.channels.findIndex(isRaised);
    return number < 0 ? 0 : number | (this.channels[number].interrupts.flags << 8);
  }

  override write(offset: number, size: number, value: number): void {
    const { channel } = this;
    if (channel.interrupts.covers(offset)) channel.interrupts.write(offset, value);
    else if (offset === CHANNEL_ENABLE) this.enable(channel, value);
    else if (offset === CHANNEL_CONTROL) {
      channel.control = value & 0xffffff;
      if (value >> 24 === RESUME) channel.resume();
    } else if (offset === SOFTWARE_TRIGGERS) {
      this.channels.filter((_, number) => (value >> number) & 1).forEach(moveBlock);
    } else super.write(offset, size, value);
  }

  private get number(): number {
    return this.bytes[CHANNEL_NUMBER] % CHANNEL_COUNT;
  }

  private get channel(): DmaChannel {
    return this.channels[this.number];
  }

  private maskOf(test: (channel: DmaChannel) => boolean): number {
    return this.channels.reduce((mask, channel, i) => (test(channel) ? mask | (1 << i) : mask), 0);
  }

  private enable(channel: DmaChannel, value: number): void {
    if (value & RESETS) {
      channel.control = 0;
      channel.interrupts.reset();
    }
    if (value !== ENABLES) channel.state = "off";
    else if (channel.state === "off") {
      channel.start(this.stored(DESCRIPTORS, 4) + DESCRIPTOR_BYTES * this.number);
    }
  }

  private beginBlock(channel: DmaChannel): void {
    if (channel.trigger !== SPI_CAN_SEND) return;
    this.sender = channel;
    // Even an empty block takes time, so that a ring of them cannot stop the clock.
    this.clock.setAlarm(this.alarm, this.spi.reserve(channel.beatsLeft || 1));
  }

  private sendBlock(): void {
    const { sender, spi, clock } = this;
    if (sender?.state !== "running") return;
    const receiver = this.channels.find((each) => each.trigger === SPI_RECEIVED && isRunning(each));
    // The controller's accesses cost the processor nothing.
    const { spent } = clock;
    while (sender.beatsLeft > 0) {
      spi.exchange(sender.takeByte());
      if (receiver?.state !== "running") continue;
      receiver.step();
      if (receiver.beatsLeft <= 0) receiver.endBlock();
    }
    clock.spent = spent;
    sender.endBlock();
  }
}

const isRaised = (channel: DmaChannel): boolean => channel.interrupts.isRaised;
const isRunning = (channel: DmaChannel): boolean => channel.state === "running";

function moveBlock(channel: DmaChannel): void {
  if (!isRunning(channel)) return;
  while (channel.beatsLeft > 0) channel.step();
  channel.endBlock();
}
