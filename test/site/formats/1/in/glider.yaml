kind: life
pattern: glider
world: 8x8
generations: 40
