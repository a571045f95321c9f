kind: life
name: Acorn
description: Seven cells that take over 5,000 generations to settle, throwing out gliders as they go.
pattern: acorn
world: plane
generations: 1000000
