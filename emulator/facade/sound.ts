import { Fault } from "../../common/fault.ts";
import { toI8, toU16, toU8 } from "./integers.ts";
import type { i32, i8, u16, u32, u8 } from "./integers.ts";
import { machine, TONE_CHANNELS } from "./machine.ts";
import type { SoundCall } from "./machine.ts";
import { describePlay, NotePattern, playbackOf } from "./playback.ts";

export enum Sound_FX_Wave {
  NOISE = 0,
  SQUARE = 1,
}

/**
 * One step of a sound effect.
 * @cpp Gamebuino_Meta::Sound_FX
 * @literal {$type, $continue_flag, $volume_start, $volume_sweep, $period_sweep, $period_start, $length}
 * @size 8
 */
export interface Sound_FX {
  readonly type: Sound_FX_Wave;
  /** 1 if another step follows, 0 on the last. */
  readonly continue_flag: 0 | 1;
  readonly volume_start: u8;
  /** Below 0 the step fades out, above 0 it swells. */
  readonly volume_sweep: i8;
  /** Below 0 the pitch rises, above 0 it falls. */
  readonly period_sweep: i8;
  /** Half a period, in samples: 22,050 divided by the frequency. */
  readonly period_start: u16;
  /** In units of 20 ms. */
  readonly length: u16;
}

const NO_CHANNEL = -1;
const LOUDEST = 8;

export class Sound {
  /**
   * Plays a square wave on the first free of four channels, and returns that channel or -1.
   * Without a duration it plays until `stop`.
   * @cpp $this.tone($args)
   */
  tone(hertz: u32, milliseconds: i32 = 0): i8 {
    if (hertz >>> 0 === 0)
      throw new Fault(`a tone of ${hertz} Hz makes the library divide by zero`);
    record("tone", hertz >>> 0, milliseconds | 0);
    const channel = freeChannel();
    if (channel === NO_CHANNEL) return channel;
    machine.toneHertz[channel] = hertz;
    machine.toneMillisLeft[channel] = milliseconds;
    return channel;
  }

  /**
   * Plays a sound on the first free of the four channels, and returns that channel or -1. A looped
   * one plays until `stop`. It is either kind of table:
   * - `u8`: a sample, such as an imported WAV file. 44,100 values a second, with silence at 128.
   * - `u16`: a pattern, from `music` or in the library's format.
   * @cpp gbts::playSound($sound, $sound.length, $loop)
   * @keeps sound
   */
  play(sound: ArrayLike<u8> | ArrayLike<u16>, loop: boolean = false): i8 {
    const playback = playbackOf(sound, loop);
    record("play", ...describePlay(playback.bytes, loop));
    const channel = freeChannel();
    if (channel !== NO_CHANNEL) machine.playbacks[channel] = playback;
    return channel;
  }

  /**
   * Ends the sound on a channel. A channel that does not exist, such as -1, is ignored.
   * @cpp $this.stop($channel)
   */
  stop(channel: i8): void {
    record("stop", toI8(channel));
    if (!this.isPlaying(channel)) return;
    machine.toneHertz[toI8(channel)] = 0;
    machine.playbacks[toI8(channel)] = null;
  }

  /**
   * Whether a channel still plays its sound.
   * @cpp $this.isPlaying($channel)
   * @reads
   */
  isPlaying(channel: i8): boolean {
    return machine.toneHertz[toI8(channel)] > 0 || !!machine.playbacks[toI8(channel)];
  }

  /**
   * Plays an effect, in place of any other. Its last step has a `continue_flag` of 0.
   * @cpp $this.fx($steps)
   * @keeps steps
   */
  fx(steps: readonly Sound_FX[]): void {
    const last = steps.findIndex((step) => step.continue_flag === 0);
    if (last < 0) {
      throw new Fault(
        `the effect would play on past its ${steps.length} steps: give the last a continue_flag of 0`,
      );
    }
    record("fx", ...steps.slice(0, last + 1).flatMap(fieldsOf));
  }

  /**
   * Plays the system's effect for a confirmation, and returns -1.
   * @cpp $this.playOK()
   */
  playOK(): i8 {
    record("playOK");
    return NO_CHANNEL;
  }

  /**
   * Plays the system's effect for a refusal, and returns -1.
   * @cpp $this.playCancel()
   */
  playCancel(): i8 {
    record("playCancel");
    return NO_CHANNEL;
  }

  /**
   * Plays the system's click, and returns -1.
   * @cpp $this.playTick()
   */
  playTick(): i8 {
    record("playTick");
    return NO_CHANNEL;
  }

  /**
   * Sets the volume, from 0 to 8.
   * @cpp $this.setVolume($volume)
   */
  setVolume(volume: u8): void {
    record("setVolume", toU8(volume));
    machine.volume = Math.min(toU8(volume), LOUDEST);
  }

  /**
   * The volume, from 0 to 8.
   * @cpp $this.getVolume()
   * @reads
   */
  getVolume(): u8 {
    return machine.volume;
  }

  /**
   * Silences the console. Sounds still take their channels and their time.
   * @cpp $this.mute()
   */
  mute(): void {
    record("mute");
    machine.mute = true;
  }

  /**
   * Undoes `mute`.
   * @cpp $this.unmute()
   */
  unmute(): void {
    record("unmute");
    machine.mute = false;
  }

  /**
   * Whether the console is silenced.
   * @cpp $this.isMute()
   * @reads
   */
  isMute(): boolean {
    return machine.mute;
  }
}

function freeChannel(): number {
  return machine.toneHertz.findIndex((hertz, at) => hertz === 0 && !machine.playbacks[at]);
}

function record(name: SoundCall["name"], ...args: number[]): void {
  machine.soundCalls.push({ name, args });
}

function fieldsOf(step: Sound_FX): number[] {
  return [
    step.type,
    step.continue_flag,
    toU8(step.volume_start),
    toI8(step.volume_sweep),
    toI8(step.period_sweep),
    toU16(step.period_start),
    toU16(step.length),
  ];
}

/** Takes a frame's time off each channel. */
export function ageTones(): void {
  const { toneHertz, toneMillisLeft, timePerFrame, playbacks } = machine;
  const isAudible = !machine.mute && machine.volume > 0;
  for (let channel = 0; channel < TONE_CHANNELS; channel++) {
    if (!playbacks[channel]?.endFrame(timePerFrame + 1, isAudible)) playbacks[channel] = null;
    if (toneHertz[channel] === 0 || toneMillisLeft[channel] === 0) continue;
    toneMillisLeft[channel] -= timePerFrame;
    if (toneMillisLeft[channel] <= 0) toneHertz[channel] = 0;
  }
}

/** As many as the sketch lets pass: see `nextFrame`. */
const FRAMES_IN_HOME_MENU = 16384;

/** The HOME menu lets tones and patterns of a set length run out, and pauses the rest. */
export function visitHomeMenu(): void {
  const { toneHertz, toneMillisLeft, timePerFrame, playbacks } = machine;
  playbacks.forEach((playback, channel) => {
    const runsOn = playback instanceof NotePattern && !playback.loops;
    for (let frame = 0; runsOn && playbacks[channel] && frame < FRAMES_IN_HOME_MENU; frame++) {
      if (!playback.endFrame()) playbacks[channel] = null;
    }
    if (toneMillisLeft[channel] <= 0) return;
    toneMillisLeft[channel] -= FRAMES_IN_HOME_MENU * timePerFrame;
    if (toneMillisLeft[channel] <= 0) toneHertz[channel] = 0;
  });
}
