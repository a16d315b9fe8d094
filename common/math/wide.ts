// The twin of codegen/support/numbers/bits/Wide.h. Each file here takes the same steps as the C++
// that it names, so that both give the same bits.

const TOP_BIT = 1n << 63n;
const ZERO_EXPONENT = -(2 ** 28);

const view = new DataView(new ArrayBuffer(8));

const low64 = (bits: bigint): bigint => BigInt.asUintN(64, bits);

/** Shifts right, and sets the lowest bit if any 1 was dropped. */
function shiftSticky(bits: bigint, count: number): bigint {
  if (count > 63) return bits === 0n ? 0n : 1n;
  const kept = bits >> BigInt(count);
  return kept << BigInt(count) === bits ? kept : kept | 1n;
}

/** A finite number with 64 significant bits: fraction / 2^64 * 2^exponent. */
export class Wide {
  constructor(
    readonly fraction: bigint,
    readonly exponent: number,
    readonly isNegative = false,
  ) {}

  /** bits / 2^64 * 2^exponent. */
  static scaled(bits: bigint, exponent: number, isNegative = false): Wide {
    if (bits >= TOP_BIT) return new Wide(bits, exponent, isNegative);
    if (bits === 0n) return new Wide(0n, ZERO_EXPONENT, isNegative);
    view.setBigUint64(0, bits);
    const high = view.getUint32(0);
    const count = high === 0 ? 32 + Math.clz32(view.getUint32(4)) : Math.clz32(high);
    return new Wide(bits << BigInt(count), exponent - count, isNegative);
  }

  /** The same for bits that carry their sign. */
  static signed(bits: bigint, exponent: number): Wide {
    return Wide.scaled(bits < 0n ? -bits : bits, exponent, bits < 0n);
  }

  /** An infinity becomes 2^1024. */
  static of(x: number): Wide {
    view.setFloat64(0, x);
    const high = view.getInt32(0);
    const low = view.getInt32(4);
    const field = (high >> 20) & 0x7ff;
    view.setInt32(0, (field === 0 ? 0 : 1 << 31) | (high << 11) | (low >>> 21));
    view.setInt32(4, low << 11);
    return Wide.scaled(view.getBigUint64(0), Math.max(field, 1) - 1022, high < 0);
  }

  /** The nearest double; of two, the even one. */
  nearest(): number {
    const { fraction, exponent } = this;
    if (exponent > 1024) return this.isNegative ? -Infinity : Infinity;
    view.setBigUint64(0, exponent < -1021 ? shiftSticky(fraction, -1021 - exponent) : fraction);
    const high = view.getUint32(0);
    const low = view.getUint32(4);
    const up = ((low & 0x7ff) + ((low >> 11) & 1) + 0x3ff) >> 11;
    const bottom = (((high << 21) | (low >>> 11)) >>> 0) + up;
    const field = Math.max(exponent + 1021, 0);
    view.setUint32(0, (field << 20) + (high >>> 11) + (bottom > 0xffffffff ? 1 : 0));
    view.setUint32(4, bottom);
    return this.isNegative ? -view.getFloat64(0) : view.getFloat64(0);
  }

  /** The first 64 bits after the point of the magnitude times 2^power. */
  afterPoint(power = 0): bigint {
    const count = this.exponent + power;
    if (count <= -64 || count >= 64) return 0n;
    return count <= 0 ? this.fraction >> BigInt(-count) : low64(this.fraction << BigInt(count));
  }

  timesTwoTo(power: number): Wide {
    return new Wide(this.fraction, this.exponent + power, this.isNegative);
  }

  withSign(isNegative: boolean): Wide {
    return new Wide(this.fraction, this.exponent, isNegative);
  }

  isSmallerThan(b: Wide): boolean {
    return this.exponent !== b.exponent ? this.exponent < b.exponent : this.fraction < b.fraction;
  }

  plus(b: Wide): Wide {
    if (this.isSmallerThan(b)) return b.plus(this);
    const { fraction, exponent, isNegative } = this;
    const aligned = shiftSticky(b.fraction, exponent - b.exponent);
    if (isNegative !== b.isNegative) {
      return Wide.scaled(fraction - aligned, exponent, isNegative && fraction !== aligned);
    }
    const sum = fraction + aligned;
    if (sum === low64(sum)) return new Wide(sum, exponent, isNegative);
    return new Wide((sum >> 1n) | (sum & 1n), exponent + 1, isNegative);
  }

  minus(b: Wide): Wide {
    return this.plus(b.withSign(!b.isNegative));
  }

  times(b: Wide): Wide {
    const isNegative = this.isNegative !== b.isNegative;
    const product = this.fraction * b.fraction;
    const top = product >> 64n;
    const sticky = low64(product) === 0n ? 0n : 1n;
    const shifted = Wide.scaled(top, this.exponent + b.exponent);
    return new Wide(shifted.fraction | sticky, shifted.exponent, isNegative);
  }

  /** The divisor is not 0. The two lowest bits of both operands are ignored. */
  over(b: Wide): Wide {
    const isNegative = this.isNegative !== b.isNegative;
    if (this.fraction === 0n) return this.withSign(isNegative);
    const above = this.fraction >> 2n;
    const below = b.fraction >> 2n;
    const raised = above << (above < below ? 64n : 63n);
    const ratio = raised / below;
    const exponent = this.exponent - b.exponent + (above < below ? 0 : 1);
    return new Wide(ratio * below === raised ? ratio : ratio | 1n, exponent, isNegative);
  }

  /** wideRoot.h */
  root(): Wide {
    if (this.fraction === 0n) return this;
    const half = this.exponent >> 1;
    const guess = Wide.of(Math.sqrt(this.timesTwoTo(-2 * half).nearest())).timesTwoTo(half);
    return guess.plus(this.over(guess)).timesTwoTo(-1);
  }
}

export const ONE = Wide.of(1);
export const TWO = Wide.of(2);
export const HALF_PI = new Wide(0xc90fdaa22168c235n, 1);
export const LN2 = new Wide(0xb17217f7d1cf79acn, 0);
