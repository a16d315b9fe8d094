import type { Peripherals } from "./bus.ts";
import type { SdCard } from "./sd-card.ts";

const CLOCKS_READY = 0x4000080c;
const ADC_FLAGS = 0x42004018;
const SERCOM_FLAGS = [0, 1, 2, 3, 4, 5].map((n) => 0x42000818 + n * 0x400);
const SPI_DATA = 0x42001828;
const [PORT_A_CLEAR, PORT_A_SET] = [0x41004414, 0x41004418];
const [PORT_B_CLEAR, PORT_B_SET] = [0x41004494, 0x41004498];
const CARD_SELECT = 1 << 27;
const BUTTONS_SELECT = 1 << 3;

/** As much of the chip as a firmware needs to boot, with the buttons and the card on its SPI bus. */
export class ConsolePeripherals implements Peripherals {
  buttons = 0;
  private portA = -1;
  private portB = -1;
  private received = 0xff;

  constructor(private readonly card?: SdCard) {}

  read(address: number): number {
    if (address === SPI_DATA) return this.received;
    if (SERCOM_FLAGS.includes(address)) return 7; // It can send, has sent and has received.
    if (address === CLOCKS_READY) return 0xffff;
    return address === ADC_FLAGS ? 1 : 0;
  }

  write(address: number, value: number): void {
    if (address === SPI_DATA) this.received = this.exchange(value & 0xff);
    else if (address === PORT_A_CLEAR) this.portA &= ~value;
    else if (address === PORT_A_SET) this.portA |= value;
    else if (address === PORT_B_CLEAR) this.portB &= ~value;
    else if (address === PORT_B_SET) this.portB |= value;
  }

  /** Sends a byte to the selected device on the SPI bus, and gives its answer. */
  exchange(byte: number): number {
    if (!(this.portB & BUTTONS_SELECT)) return ~this.buttons & 0xff;
    return this.card && !(this.portA & CARD_SELECT) ? this.card.exchange(byte) : 0xff;
  }
}
