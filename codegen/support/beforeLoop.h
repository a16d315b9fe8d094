// An emulated run sets this to replay what the desktop sent to the game. A console never does.
void (*volatile beforeLoop)(void (*receive)(int32_t));
