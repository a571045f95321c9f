declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex's mate, or -1. The list ends at the last vertex that has an edge. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    maxCardinality?: boolean,
  ): number[];
}
