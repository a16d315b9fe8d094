import { Sound_FX_Wave } from "gamebuino-ts";
import type { Sound_FX } from "gamebuino-ts";

export const HOP: readonly Sound_FX[] = [
  {
    type: Sound_FX_Wave.SQUARE,
    continue_flag: 0,
    volume_start: 110,
    volume_sweep: -10,
    period_sweep: -128,
    period_start: 80,
    length: 5,
  },
];

export const LEAP: readonly Sound_FX[] = [
  {
    type: Sound_FX_Wave.SQUARE,
    continue_flag: 1,
    volume_start: 140,
    volume_sweep: 0,
    period_sweep: -128,
    period_start: 110,
    length: 4,
  },
  {
    type: Sound_FX_Wave.SQUARE,
    continue_flag: 0,
    volume_start: 140,
    volume_sweep: -6,
    period_sweep: -50,
    period_start: 55,
    length: 10,
  },
];

export const SQUASH: readonly Sound_FX[] = [
  {
    type: Sound_FX_Wave.NOISE,
    continue_flag: 0,
    volume_start: 160,
    volume_sweep: -8,
    period_sweep: 0,
    period_start: 48,
    length: 6,
  },
];

export const FALL: readonly Sound_FX[] = [
  {
    type: Sound_FX_Wave.SQUARE,
    continue_flag: 0,
    volume_start: 150,
    volume_sweep: -2,
    period_sweep: 70,
    period_start: 36,
    length: 35,
  },
];
