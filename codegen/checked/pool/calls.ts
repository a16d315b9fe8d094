import type { Plan } from "../plan.ts";

/** The variable that holds a script's pool. emulator/pool/ has its methods. */
export const poolName = ({ marker }: Plan): string => `${marker}pool`;

export function poolCall(plan: Plan, method: string, ...values: (string | number)[]): string {
  return `${poolName(plan)}.${method}(${values.join(", ")})`;
}

/** Functions that read these variables, which may not be declared yet. */
export function readersOf(names: Iterable<string>): string {
  return `[${[...names].map((name) => `() => ${name}`).join(", ")}]`;
}
