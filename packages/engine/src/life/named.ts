/** As RLE. */
export const NAMED_PATTERNS = {
  glider: '3o$o$bo!',
  spaceship: 'b4o$o3bo$4bo$o2bo!',
  diehard: '6bo$2o$bo3b3o!',
  acorn: 'bo$3bo$2o2b3o!',
  pulsar:
    '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!',
  glidergun:
    '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
} as const;

export const PATTERN_NAMES = Object.keys(NAMED_PATTERNS) as (keyof typeof NAMED_PATTERNS)[];
