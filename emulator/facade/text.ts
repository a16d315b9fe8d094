import { Fault } from "../../common/fault.ts";

/** What can be printed: a string, a template string, a number or a boolean. */
export type Text = string | number | boolean;

const LONE_SURROGATE = /\p{Surrogate}/gu;

/** The characters that the console receives for a value. */
export function spell(value: Text): string {
  if (typeof value === "string") return value.replace(LONE_SURROGATE, "\ufffd");
  if (typeof value === "number" && !(Number.isInteger(value) && Math.abs(value) < 2 ** 32)) {
    throw new Fault(`the console prints integers of up to 32 bits, and ${value} is not one`);
  }
  return String(value);
}
