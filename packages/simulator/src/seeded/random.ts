import { hexId } from './ids.ts';

export type NonEmpty<T> = readonly [T, ...T[]];

const BYTE_HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** The sfc32 generator. Its 128 bits of state keep the ids of different seeds apart. */
export class Random {
  #a: number;
  #b: number;
  #c: number;
  #counter: number;

  constructor(...seed: readonly unknown[]) {
    const state = Buffer.from(hexId(32, ...seed), 'hex');
    this.#a = state.readInt32BE(0);
    this.#b = state.readInt32BE(4);
    this.#c = state.readInt32BE(8);
    this.#counter = state.readInt32BE(12);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const result = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  }

  /** Both ends included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  /** Mostly near `min`, with a long tail towards `max`, as latencies and sizes are. */
  skewed(min: number, max: number): number {
    return min * (max / min) ** (this.fraction() ** 2);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: NonEmpty<T>): T {
    return items[this.int(0, items.length - 1)] ?? items[0];
  }

  hex(bytes: number): string {
    let text = '';
    for (let index = 0; index < bytes; index++) text += BYTE_HEX[this.int(0, 255)];
    return text;
  }
}
