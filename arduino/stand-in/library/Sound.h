#pragma once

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

// Makes no noise: it keeps the state that a game can read, and reports each call.
class Sound {
 public:
  int8_t tone(uint32_t frequency, int32_t duration = 0);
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
};

}  // namespace Gamebuino_Meta
