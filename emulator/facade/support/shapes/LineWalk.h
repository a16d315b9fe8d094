// Bresenham's walk over the visible part of a line. Places and steps count pixels.
struct LineWalk {
  int place, count, step, sideStep, error, rise, length;
};
