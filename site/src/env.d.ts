declare namespace App {
  /** What `server.ts` hands to a page. Each page reads its own field. */
  interface Locals {
    report: import('./contract.ts').Report;
    catalog: import('./contract.ts').Catalog;
    catalogHash?: string;
  }
}

declare module '*?script' {
  const url: string;
  export default url;
}

declare module '*?source' {
  const code: string;
  export default code;
}
