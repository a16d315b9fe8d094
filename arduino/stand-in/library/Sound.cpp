#include "../board/board.h"
#include "Gamebuino-Meta.h"

namespace Gamebuino_Meta {

using board::noteSound;
using board::SoundCall;

// It holds a handler, or else a pattern, or else a tone.
static struct Channel {
  Sound_Channel mixer;
  Sound_Handler *handler;
  const uint16_t *pattern;
  uint8_t nextWord, framesLeft;
  bool endless;
  int32_t millisLeft;
} channels[SOUND_CHANNELS];
static uint8_t loudness;
static bool silenced, effectsOnly;

static void release(Channel &channel) {
  delete channel.handler;
  channel = Channel();
}

static int8_t takeChannel(bool endless) {
  for (int8_t number = 0; number < SOUND_CHANNELS; number++) {
    if (channels[number].mixer.use) continue;
    channels[number].mixer.use = true;
    channels[number].endless = endless;
    return number;
  }
  return -1;
}

int8_t Sound::tone(uint32_t frequency, int32_t duration) {
  noteSound(SoundCall::tone, frequency, duration);
  int8_t number = takeChannel(duration == 0);
  if (number >= 0) channels[number].millisLeft = duration;
  return number;
}

int8_t Sound::play(const uint16_t *pattern, bool loop) {
  board::notePattern(pattern, loop);
  int8_t number = takeChannel(loop);
  if (number >= 0) channels[number].pattern = pattern;
  return number;
}

int8_t Sound::play(Sound_Handler *handler, bool loop) {
  board::noteVoice(handler + 1);
  int8_t number = takeChannel(loop);
  if (number < 0) return number;
  channels[number].handler = handler;
  handler->channel = &channels[number].mixer;
  return number;
}

void Sound::stop(int8_t channel) {
  noteSound(SoundCall::stop, channel);
  if (isPlaying(channel)) release(channels[channel]);
}

bool Sound::isPlaying(int8_t channel) {
  return (uint8_t)channel < SOUND_CHANNELS && channels[channel].mixer.use;
}

static void advancePattern(Channel &channel) {
  if (channel.framesLeft > 0) {
    channel.framesLeft--;
  } else if (channel.pattern[channel.nextWord] == 0) {
    channel.nextWord = 0;
    channel.mixer.use = channel.endless;
  } else {
    while (channel.pattern[channel.nextWord] & 1) channel.nextWord++;
    channel.framesLeft = channel.pattern[channel.nextWord++] >> 8;
  }
}

void Sound::update() {
  for (Channel &channel : channels) {
    if (!channel.mixer.use || (effectsOnly && channel.endless)) continue;
    if (channel.handler) {
      channel.handler->update();
    } else if (channel.pattern) {
      advancePattern(channel);
    } else if (!channel.endless) {
      // The most negative durations wrap, and so play on, as in the real library.
      channel.millisLeft = (uint32_t)channel.millisLeft - gb.getTimePerFrame();
      channel.mixer.use = channel.millisLeft > 0;
    }
    if (!channel.mixer.use) release(channel);
  }
}

void Sound::startEfxOnly() { effectsOnly = true; }
void Sound::stopEfxOnly() { effectsOnly = false; }

void Sound::fx(const Sound_FX *const steps) { board::noteEffect(steps); }

int8_t Sound::playOK() {
  noteSound(SoundCall::playOK);
  return -1;
}

int8_t Sound::playCancel() {
  noteSound(SoundCall::playCancel);
  return -1;
}

int8_t Sound::playTick() {
  noteSound(SoundCall::playTick);
  return -1;
}

void Sound::setVolume(uint8_t volume) {
  noteSound(SoundCall::setVolume, volume);
  loudness = min(volume, 8);
}

void Sound::mute() {
  noteSound(SoundCall::mute);
  silenced = true;
}

void Sound::unmute() {
  noteSound(SoundCall::unmute);
  silenced = false;
}

uint8_t Sound::getVolume() { return loudness; }
bool Sound::isMute() { return silenced; }

}  // namespace Gamebuino_Meta
