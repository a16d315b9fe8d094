/** Something that would hard-fault a console. The message continues "The processor faulted: ". */
export class HardFault extends Error {}

/** The firmware left the console to its bootloader. The message is a whole sentence. */
export class Departure extends Error {}

export const hex = (value: number): string => `0x${(value >>> 0).toString(16).padStart(8, "0")}`;
