// entities.ts in plain C++, with new, delete and std::vector.
#include <Gamebuino-Meta.h>
#undef min
#undef max
#undef abs
#undef round
#include <vector>

// What the Arduino core supplies on a console.
void* operator new(size_t bytes) { return malloc(bytes); }
void operator delete(void* memory) noexcept { free(memory); }
extern "C" void* _sbrk(int bytes) {
  alignas(8) static char heap[8192];
  static char* top = heap;
  return (top += bytes) - bytes;
}
namespace std {
void __throw_length_error(const char*) { __builtin_trap(); }
void __throw_bad_alloc() { __builtin_trap(); }
void __throw_bad_array_new_length() { __builtin_trap(); }
}  // namespace std

struct Entity {
  bool alive = true;
  int32_t x, y;

  Entity(int32_t x, int32_t y) : x(x), y(y) {}
  virtual ~Entity() {}
  virtual void update() = 0;
};

struct Bullet : Entity {
  int32_t speed;

  Bullet(int32_t x, int32_t speed) : Entity(x, 63), speed(speed) {}
  void update() override {
    y -= speed;
    alive = y >= 0;
  }
};

struct Spark : Entity {
  int32_t drift, life;

  Spark(int32_t x, int32_t drift, int32_t life) : Entity(x, 32), drift(drift), life(life) {}
  void update() override {
    x += drift;
    y++;
    alive = --life > 0;
  }
};

std::vector<Entity*>& entities = *new std::vector<Entity*>;
int32_t spawned = 0;

void setup() {
  gb.begin();
  gb.waitForUpdate();
}

void loop() {
  gb.waitForUpdate();
  for (int32_t i = 0; i < 2; i++) {
    spawned++;
    entities.push_back(new Bullet(spawned & 63, 2 + (spawned & 3)));
    entities.push_back(new Spark(spawned & 31, (spawned & 3) - 1, 8 + (spawned & 15)));
  }
  int32_t sum = 0;
  for (Entity* entity : entities) {
    entity->update();
    sum += entity->x + entity->y;
  }
  size_t kept = 0;
  for (Entity* entity : entities) {
    if (entity->alive) entities[kept++] = entity;
    else delete entity;
  }
  entities.erase(entities.begin() + kept, entities.end());
  gb.display.drawPixel(sum & 63, kept & 63);
}
