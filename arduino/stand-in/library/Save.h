#pragma once

#include <stdint.h>

#include <type_traits>

#define SAVETYPE_INT 0
#define SAVETYPE_BLOB 1
#define SAVEBLOCK_NUM 64
#define SAVECONF_DEFAULT_BLOBSIZE 32

namespace Gamebuino_Meta {

struct SaveDefault {
  const uint16_t i;
  const uint8_t type;
  const union {
    const int32_t ival;
    const void *ptr;
  } val;
  const uint32_t length;
};

class Save {
 public:
  void config(const SaveDefault *defaults, uint16_t count);
  void config(uint16_t blocks, const SaveDefault *defaults, uint16_t count);
  template <uint16_t N>
  void config(const SaveDefault (&defaults)[N]) {
    config(defaults, N);
  }
  template <uint16_t N>
  void config(uint16_t blocks, const SaveDefault (&defaults)[N]) {
    config(blocks, defaults, N);
  }

  int32_t get(uint16_t block);
  bool get(uint16_t block, void *bytes, uint32_t size);
  template <typename T>
  bool get(uint16_t block, T &object) {
    return get(block, &object, sizeof object);
  }

  // With the string overloads, set(0, 0) is ambiguous wherever int32_t is long.
  bool set(uint16_t block, int32_t value);
  bool set(uint16_t block, char *text);
  bool set(uint16_t block, const char *text);
  bool set(uint16_t block, void *bytes, uint32_t size);
  bool set(uint16_t block, const void *bytes, uint32_t size);
  template <typename T, typename = typename std::enable_if<!std::is_arithmetic<T>::value>::type>
  bool set(uint16_t block, T &object) {
    return set(block, &object, sizeof object);
  }

  void del(uint16_t block);

 private:
  bool open(uint16_t block);
  bool holds(uint16_t block, uint8_t type);
  const SaveDefault *defaultOf(uint16_t block, uint8_t type);

  const SaveDefault *defaultTable = nullptr;
  uint16_t defaultCount = 0;
  uint16_t blockCount = SAVEBLOCK_NUM;
  bool opened = false;
};

}  // namespace Gamebuino_Meta

using Gamebuino_Meta::SaveDefault;
