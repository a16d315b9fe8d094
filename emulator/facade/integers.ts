/** A number stored in one byte, from 0 to 255. */
export type u8 = number;
/** A number stored in one byte, from -128 to 127. */
export type i8 = number;
/** A number stored in two bytes, from 0 to 65,535. */
export type u16 = number;
/** A number stored in two bytes, from -32,768 to 32,767. */
export type i16 = number;
/** A number stored in four bytes, from 0 to 4,294,967,295. */
export type u32 = number;
/** A number stored in four bytes, from -2,147,483,648 to 2,147,483,647, as a plain `number` is. */
export type i32 = number;

// C++ narrows each argument of a library call to its parameter's type, without a word.
export const toU8 = (value: number): u8 => value & 0xff;
export const toI8 = (value: number): i8 => (value << 24) >> 24;
export const toU16 = (value: number): u16 => value & 0xffff;
export const toI16 = (value: number): i16 => (value << 16) >> 16;
