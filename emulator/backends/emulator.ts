import { gameFromScript } from "../checks/load.ts";
import { HeadlessConsole, Machine } from "../console/index.ts";
import { Fault } from "../../common/fault.ts";
import type { GameExports, GameScript } from "../../common/game.ts";
import { describeSound } from "./library-data.ts";
import { wordsByFrame, type Backend } from "./run.ts";

/** Runs the game's own TypeScript, with its fault checks, on the headless console. Its start is a frame too. */
export function emulatorBackend(
  script: GameScript,
  name: string,
  afterFrame?: (game: GameExports) => void,
): Backend {
  const game = gameFromScript(script);
  return async (inputs, observer) => {
    const machine = new Machine({ ...inputs, name });
    const words = wordsByFrame(inputs);
    const reporting = <Result>(part: () => Result): Result => {
      try {
        return part();
      } finally {
        if (machine.log !== "") observer.log(machine.log);
        for (const call of machine.soundCalls) observer.sound(describeSound(call.name, call.args));
      }
    };
    try {
      const running = reporting(() => new HeadlessConsole(game, machine));
      afterFrame?.(running.exports);
      for (const [index, buttons] of inputs.buttons.entries()) {
        reporting(() => running.step(buttons, words.get(index + 1)));
        afterFrame?.(running.exports);
        const { framebuffer, lights, frameMillis, mode } = running;
        if (!observer.frame(framebuffer, lights, frameMillis, mode)) return {};
      }
      return { save: running.save };
    } catch (error) {
      if (error instanceof Fault) return { failure: error };
      throw error;
    }
  };
}
