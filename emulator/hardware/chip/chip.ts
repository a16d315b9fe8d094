import { Bus } from "../bus.ts";
import type { Clock } from "../clock.ts";
import { Core } from "../core/core.ts";
import { Adc } from "./adc.ts";
import { Dac } from "./dac.ts";
import { Dma } from "./dma.ts";
import { Ports } from "./ports.ts";
import { Oscillators, powerManager } from "./power.ts";
import { Registers, Resettable } from "./registers.ts";
import { Spi } from "./spi.ts";
import { SystemControl } from "./system-control.ts";
import { Timer } from "./timer.ts";

/** What the chip is soldered to. */
export interface Wiring {
  /** Sends a byte on SERCOM4, the console's one SPI bus, and gives the answer. */
  exchange(byte: number): number;
  /** `Chip.ports.levels` may have changed. */
  onPins(): void;
  onSpeaker(level: number): void;
  onReset(): void;
}

const CONSOLE_SERCOM = 4;
const FIRST_TIMER_INTERRUPT = 18;

/** An ATSAMD21G18A, just out of reset. */
export class Chip {
  readonly bus: Bus;
  readonly core: Core;
  readonly ports: Ports;

  constructor(clock: Clock, flash: Uint8Array, wiring: Wiring, isPowerOn: boolean, seed: number) {
    const bus = (this.bus = new Bus(clock));
    bus.flash.set(flash);
    this.core = new Core(bus, clock);
    this.ports = new Ports(wiring.onPins);
    const { interrupts } = this.core;

    bus.attach(0x40000400, powerManager(isPowerOn));
    bus.attach(0x40000800, new Oscillators());
    bus.attach(0x41004400, this.ports);
    bus.attach(0x60000000, this.ports);
    for (let number = 0; number < 6; number++) {
      const spi = new Spi(clock, number === CONSOLE_SERCOM ? wiring.exchange : () => 0xff);
      bus.attach(0x42000800 + 0x400 * number, spi);
      if (number === CONSOLE_SERCOM) bus.attach(0x41004800, new Dma(bus, clock, interrupts, spi));
    }
    for (let index = 0; index < 3; index++) {
      const timer = new Timer(clock, interrupts, FIRST_TIMER_INTERRUPT + index);
      bus.attach(0x42002c00 + 0x400 * index, timer);
    }
    bus.attach(0x42004000, new Adc(seed));
    bus.attach(0x42004800, new Dac(wiring.onSpeaker));
    bus.attach(0xe000e000, new SystemControl(this.core, wiring.onReset), 0x1000);

    // The calibration area, and the devices that need only keep their settings, such as USB.
    bus.attachOnDemand(0x00800000, 0x00810000, () => new Registers());
    bus.attachOnDemand(0x40000000, 0x43000000, () => new Resettable());
  }
}
