#pragma once

#include <stddef.h>
#include <stdint.h>

#define SOUND_CHANNELS 4

namespace Gamebuino_Meta {

namespace Sound_FX_Wave {
enum type { NOISE, SQUARE };
}

struct Sound_FX {
  uint8_t type : 7;
  uint8_t continue_flag : 1;
  uint8_t volume_start;
  int8_t volume_sweep;
  int8_t period_sweep;
  uint16_t period_start;
  uint16_t length;
};

enum class Sound_Channel_Type : uint8_t { raw, square };

// What the console's mixer reads. Here only `use` has any effect.
struct Sound_Channel {
  bool use, last;
  Sound_Channel_Type type;
  uint8_t amplitude;
  uint8_t *buffer;
  uint16_t index, total;
};

// A sketch's own source of sound. It is updated as each frame ends, and deleted when it is done.
class Sound_Handler {
 public:
  Sound_Handler(Sound_Channel *channel) : channel(channel) {}
  virtual ~Sound_Handler() {}
  virtual void update() {}
  virtual void rewind() {}
  static void operator delete(void *) {}  // There is no heap.

 protected:
  friend class Sound;
  Sound_Channel *channel;
};

// Makes no noise: it keeps the state that a game can read, and reports each call.
class Sound {
 public:
  int8_t tone(uint32_t frequency, int32_t duration = 0);
  int8_t play(const uint16_t *pattern, bool loop = false);
  int8_t play(Sound_Handler *handler, bool loop = false);
  void stop(int8_t channel);
  bool isPlaying(int8_t channel);
  void fx(const Sound_FX *const steps);
  int8_t playOK();
  int8_t playCancel();
  int8_t playTick();
  void setVolume(uint8_t volume);
  uint8_t getVolume();
  void mute();
  void unmute();
  bool isMute();
  void update();
  // Between these two, only tones and patterns that do not loop move on.
  void startEfxOnly();
  void stopEfxOnly();
};

}  // namespace Gamebuino_Meta
