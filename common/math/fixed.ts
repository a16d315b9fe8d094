const WORD = 2 ** 32;

const view = new DataView(new ArrayBuffer(8));

/** A fraction of 2^64 in two words, for the loops in which BigInt would take most of the time. */
export class Fixed {
  /** The bits of each word, as a signed integer. */
  readonly high: number;
  readonly low: number;

  /** The low part may be any safe integer, and carries into the high one. */
  constructor(high: number, low: number) {
    this.high = (high + Math.floor(low / WORD)) | 0;
    this.low = low | 0;
  }

  static of(bits: bigint): Fixed {
    view.setBigUint64(0, bits);
    return new Fixed(view.getInt32(0), view.getUint32(4));
  }

  bits(): bigint {
    view.setInt32(0, this.high);
    view.setInt32(4, this.low);
    return view.getBigUint64(0);
  }

  /** The nearest double. */
  nearest(): number {
    return ((this.high >>> 0) + (this.low >>> 0) / WORD) / WORD;
  }

  /** This plus a small multiple of another, less any whole part. */
  plus(other: Fixed, factor: number): Fixed {
    const low = (this.low >>> 0) + factor * (other.low >>> 0);
    return new Fixed(this.high + factor * other.high, low);
  }

  /** The product, up to 7 units too small: roughProduct.h. */
  times(other: Fixed): Fixed {
    const a3 = this.high >>> 16;
    const a2 = this.high & 0xffff;
    const a1 = this.low >>> 16;
    const b3 = other.high >>> 16;
    const b2 = other.high & 0xffff;
    const b1 = other.low >>> 16;
    const halves =
      (Math.imul(a3, other.low & 0xffff) >>> 16) +
      (Math.imul(a2, b1) >>> 16) +
      (Math.imul(a1, b2) >>> 16) +
      (Math.imul(this.low & 0xffff, b3) >>> 16);
    const low = (a3 * b2 + a2 * b3) * 0x10000 + a3 * b1 + a2 * b2 + a1 * b3 + halves;
    return new Fixed(Math.imul(a3, b3), low);
  }
}
