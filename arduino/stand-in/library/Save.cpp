#include "../board/board.h"
#include "Gamebuino-Meta.h"

namespace Gamebuino_Meta {
namespace {

const uint8_t IN_USE = 0x80;
const uint32_t COUNT_AT = 4, PAYLOAD_SIZE_AT = 6, FLAGS_AT = 10;

// SAVE.SAV: a header, a flag byte for each block, a word for each block, then the blobs.
uint8_t *file() { return board::card().file; }

uint32_t wordAt(const uint8_t *place) {
  uint32_t value;
  memcpy(&value, place, 4);
  return value;
}

void putWord(uint8_t *place, uint32_t value) { memcpy(place, &value, 4); }
uint16_t storedBlocks() { return wordAt(file() + COUNT_AT); }
uint32_t payloadSize() { return wordAt(file() + PAYLOAD_SIZE_AT); }
uint8_t &flag(uint32_t block) { return file()[FLAGS_AT + block]; }
uint8_t *slot(uint32_t block) { return file() + FLAGS_AT + storedBlocks() + 4 * block; }
uint8_t *payload() { return slot(storedBlocks()); }
uint8_t *blob(uint32_t block) { return payload() + wordAt(slot(block)); }

void setExtent(uint16_t blocks, uint32_t payloadBytes) {
  uint32_t &size = board::card().size;
  uint64_t wanted = FLAGS_AT + 5 * blocks + (uint64_t)payloadBytes;
  if (wanted > sizeof board::card().file) board::halt("the save file has grown past 1 MiB");
  if (wanted > size) memset(file() + size, 0, wanted - size);
  size = wanted;
  memcpy(file() + COUNT_AT, &blocks, 2);
  putWord(file() + PAYLOAD_SIZE_AT, payloadBytes);
}

void erase(uint32_t block) {
  bool isBlob = flag(block) == (IN_USE | SAVETYPE_BLOB);
  flag(block) = 0;
  if (!isBlob) return;
  uint32_t offset = wordAt(slot(block)), gap = 4 + wordAt(blob(block));
  memmove(blob(block), blob(block) + gap, payloadSize() - offset - gap);
  for (uint32_t other = 0; other < storedBlocks(); other++) {
    bool follows = flag(other) == (IN_USE | SAVETYPE_BLOB) && wordAt(slot(other)) > offset;
    if (follows) putWord(slot(other), wordAt(slot(other)) - gap);
  }
  setExtent(storedBlocks(), payloadSize() - gap);
}

// The words of added blocks keep whatever lay there, as on the console.
void resize(uint16_t blocks) {
  uint16_t before = storedBlocks();
  for (uint32_t block = blocks; block < before; block++) erase(block);
  uint8_t *oldSlots = slot(0), *oldPayload = payload();
  setExtent(blocks, payloadSize());
  if (blocks < before) memmove(slot(0), oldSlots, 4 * blocks);
  memmove(payload(), oldPayload, payloadSize());
  if (blocks < before) return;
  memmove(slot(0), oldSlots, 4 * before);
  memset(&flag(before), 0, blocks - before);
}

}  // namespace

void Save::config(const SaveDefault *defaults, uint16_t count) {
  config(SAVEBLOCK_NUM, defaults, count);
}

void Save::config(uint16_t blocks, const SaveDefault *defaults, uint16_t count) {
  blockCount = max(blocks, count);
  defaultTable = defaults;
  defaultCount = count;
}

// False when there is no card.
bool Save::open(uint16_t block) {
  if (!board::card().inserted) return false;
  if (!opened) {
    opened = true;
    if (board::card().size == 0) {
      setExtent(blockCount, 0);
      memcpy(file(), board::card().signature, 4);
    }
    if (memcmp(file(), board::card().signature, 4)) board::halt("the save is another game's");
    if (storedBlocks() != blockCount) resize(blockCount);
  }
  if (block >= blockCount) board::halt("there is no such save block");
  return true;
}

bool Save::holds(uint16_t block, uint8_t type) {
  if (!open(block) || !(flag(block) & IN_USE)) return false;
  if (flag(block) != (IN_USE | type)) board::halt("the save block has the other type");
  return true;
}

const SaveDefault *Save::defaultOf(uint16_t block, uint8_t type) {
  for (const SaveDefault *entry = defaultTable; entry != defaultTable + defaultCount; entry++) {
    if (entry->i != block) continue;
    if (entry->type != type) board::halt("the save block's default has the other type");
    return entry;
  }
  return nullptr;
}

int32_t Save::get(uint16_t block) {
  if (holds(block, SAVETYPE_INT)) return wordAt(slot(block));
  const SaveDefault *preset = defaultOf(block, SAVETYPE_INT);
  return preset ? preset->val.ival : 0;
}

bool Save::get(uint16_t block, void *bytes, uint32_t size) {
  if (holds(block, SAVETYPE_BLOB)) {
    memcpy(bytes, blob(block) + 4, min(size, wordAt(blob(block))));
    return true;
  }
  memset(bytes, 0, size);
  const SaveDefault *preset = defaultOf(block, SAVETYPE_BLOB);
  if (preset && preset->length && preset->val.ptr) {
    memcpy(bytes, preset->val.ptr, min(size, preset->length));
  }
  return false;
}

bool Save::set(uint16_t block, int32_t value) {
  if (!open(block)) return false;
  holds(block, SAVETYPE_INT);
  defaultOf(block, SAVETYPE_INT);
  flag(block) = IN_USE | SAVETYPE_INT;
  putWord(slot(block), value);
  return true;
}

bool Save::set(uint16_t block, const void *bytes, uint32_t size) {
  if (!open(block)) return false;
  bool exists = holds(block, SAVETYPE_BLOB);
  const SaveDefault *preset = defaultOf(block, SAVETYPE_BLOB);
  uint32_t room = SAVECONF_DEFAULT_BLOBSIZE;
  if (preset) room = preset->length ? preset->length : preset->val.ival;
  if (!exists || wordAt(blob(block)) != room) {
    erase(block);
    flag(block) = IN_USE | SAVETYPE_BLOB;
    putWord(slot(block), payloadSize());
    setExtent(storedBlocks(), payloadSize() + 4 + room);
    putWord(blob(block), room);
  }
  memcpy(blob(block) + 4, bytes, min(size, room));
  return true;
}

bool Save::set(uint16_t block, void *bytes, uint32_t size) {
  return set(block, (const void *)bytes, size);
}

bool Save::set(uint16_t block, const char *text) { return set(block, text, strlen(text) + 1); }
bool Save::set(uint16_t block, char *text) { return set(block, (const char *)text); }

void Save::del(uint16_t block) {
  if (open(block)) erase(block);
}

}  // namespace Gamebuino_Meta
