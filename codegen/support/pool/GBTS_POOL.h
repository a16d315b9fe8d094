// The spare word keeps an empty array at the very end from sharing an address with another variable.
#define GBTS_POOL(bytes)                       \
  const int32_t gbts::poolWords = (bytes) / 4; \
  gbts::PoolWord gbts::pool[(bytes) / 4 + 1]
