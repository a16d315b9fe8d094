uint64_t randomState;
//! start: gbts::seedFromLibrary();
