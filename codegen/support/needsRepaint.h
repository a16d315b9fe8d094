// Whether the system has had the screen since the last frame.
static bool needsRepaint;
