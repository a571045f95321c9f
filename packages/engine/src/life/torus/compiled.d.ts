// scripts/kernel.ts generates compiled.js from assembly/, where these are explained.

export interface LifeKernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  readonly FREE: { readonly value: number };
  prepare(height: number, birth: number, survival: number): void;
  stepStrip(
    strip: number,
    west: number,
    east: number,
    westBit: number,
    eastBit: number,
    next: number,
  ): number;
  countStrip(strip: number): number;
  hashStrip(strip: number, index: number): number;
}

export function instantiateLife(): LifeKernel;
