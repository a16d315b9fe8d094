#include "../board/board.h"
#include "Gamebuino-Meta.h"

namespace Gamebuino_Meta {

using board::noteSound;
using board::SoundCall;

static struct Channel {
  bool playing;
  bool endless;
  int32_t millisLeft;
} channels[SOUND_CHANNELS];
static uint8_t loudness;
static bool silenced;

int8_t Sound::tone(uint32_t frequency, int32_t duration) {
  noteSound(SoundCall::tone, frequency, duration);
  for (int8_t number = 0; number < SOUND_CHANNELS; number++) {
    if (channels[number].playing) continue;
    channels[number] = {true, duration == 0, duration};
    return number;
  }
  return -1;
}

void Sound::stop(int8_t channel) {
  noteSound(SoundCall::stop, channel);
  if (isPlaying(channel)) channels[channel].playing = false;
}

bool Sound::isPlaying(int8_t channel) {
  return (uint8_t)channel < SOUND_CHANNELS && channels[channel].playing;
}

void Sound::update() {
  for (Channel &channel : channels) {
    if (!channel.playing || channel.endless) continue;
    // The most negative durations wrap, and so play on, as in the real library.
    channel.millisLeft = (uint32_t)channel.millisLeft - gb.getTimePerFrame();
    channel.playing = channel.millisLeft > 0;
  }
}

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
