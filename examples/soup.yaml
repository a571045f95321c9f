kind: life
name: Random soup
description: A thousand random starts on a small torus. How long does each take to settle?
soup: { density: 0.35 }
world: 32x32
generations: 2000
