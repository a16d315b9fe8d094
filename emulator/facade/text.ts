/** What can be printed: a string, a template string, a number or a boolean. */
export type Text = string | number | boolean;

const LONE_SURROGATE = /\p{Surrogate}/gu;

/** The characters that the console receives for a value. */
export function spell(value: Text | null | undefined): string {
  return String(value).replace(LONE_SURROGATE, "\ufffd");
}
