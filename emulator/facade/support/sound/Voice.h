// Plays a sample or music on one of the library's channels.
//
// The mixer's interrupt calls rewind() whenever it has used up a buffer, and gets the next one, so
// the tempo is exact whatever the frames do. Only update() frees the channel, by counting frames,
// so the game sees the same channels in every run.
class Voice : public Gamebuino_Meta::Sound_Handler {
 public:
  // Music is a mark, its length in two words, then for each note the place of its wave and its
  // length, up to a 0. Lengths count 16 samples. A wave is its size, and then its samples.
  static bool isMusic(const uint16_t* pattern) { return pattern[0] == 0xffff; }

  static int8_t start(const void* data, uint32_t size, bool loops, const uint16_t* music) {
    Voice* voice = new Voice(static_cast<const uint8_t*>(data), size, loops, music);
    int8_t number = gb.sound.play(voice, true);
    if (number < 0) {
      delete voice;
      return number;
    }
    voice->channel->type = Gamebuino_Meta::Sound_Channel_Type::raw;
    voice->channel->last = true;
    voice->rewind();
    // The interrupt must not see the channel in use before the rest is set.
    __asm__ volatile("" ::: "memory");
    voice->channel->use = true;
    return number;
  }

  void update() override {
    if (loops) return;
    if (samplesLeft <= 0) channel->use = false;
    samplesLeft -= 44 * (gb.getTimePerFrame() + 1);
  }

  void rewind() override {
    channel->index = 0;
    if (hasNotes ? nextWave() : nextPiece()) return;
    channel->amplitude = 0;
    channel->type = Gamebuino_Meta::Sound_Channel_Type::square;
  }

  // The library deletes a channel's handler. There is one for each channel and one to spare, in
  // static memory.
  static void* operator new(size_t) {
    Slot* slot = slots();
    while (slot->isTaken) slot++;
    slot->isTaken = true;
    return slot;
  }
  static void operator delete(void* voice) { static_cast<Slot*>(voice)->isTaken = false; }

 private:
  struct Slot {
    void* room[8];
    bool isTaken;
  };
  static Slot* slots() {
    static_assert(sizeof(Voice) <= sizeof(Slot::room), "a voice must fit its slot");
    static Slot all[SOUND_CHANNELS + 1];
    return all;
  }

  Voice(const uint8_t* bytes, uint32_t size, bool loops, const uint16_t* music)
      : Sound_Handler(nullptr), bytes(bytes), size(size), loops(loops), hasNotes(music != nullptr) {
    samplesLeft = music ? (music[1] + (music[2] << 16)) * 16 : size;
  }

  // A buffer holds at most 65,535 samples.
  bool nextPiece() {
    if (position == size) {
      if (!loops) return false;
      position = 0;
    }
    channel->buffer = const_cast<uint8_t*>(bytes) + position;
    channel->total = size - position < 0xffff ? size - position : 0xffff;
    position += channel->total;
    return true;
  }

  // A note ends with a whole wave, and the next is shorter by as much.
  bool nextWave() {
    const uint16_t* words = static_cast<const uint16_t*>(static_cast<const void*>(bytes));
    while (noteLeft <= 0) {
      position = position ? position + 2 : 3;
      if (words[position] == 0) {
        if (!loops) return false;
        position = 3;
      }
      noteLeft += words[position + 1] * 16;
    }
    const uint16_t* wave = words + words[position];
    channel->buffer = reinterpret_cast<uint8_t*>(const_cast<uint16_t*>(wave + 1));
    channel->total = wave[0];
    noteLeft -= wave[0];
    return true;
  }

  // `gbts verify` reads these three, which must come first.
  const uint8_t* bytes;
  uint32_t size;
  bool loops;

  bool hasNotes;
  uint32_t position = 0;
  int32_t noteLeft = 0;
  int32_t samplesLeft;
};
