import { pairKey } from '../../base/lists.ts';
import { firstPast } from './times.ts';
import { tailsOf } from './tool-names.ts';

interface Item {
  readonly tool: string | null;
  /** Its place in the order of time. */
  readonly position: number;
}

interface Shelf<T> {
  readonly items: T[];
  /** From a taken item to a later place to look at, and to an earlier one, so that no run of them is walked twice. */
  skips?: readonly [Map<number, number>, Map<number, number>];
}

/** In place of a tool's name: whatever the tool. */
export const ANY_TOOL: unique symbol = Symbol();

interface Query<T> {
  readonly scopes: readonly string[];
  readonly tool: string | null | typeof ANY_TOOL;
  /** Splits the order of time in two. */
  readonly isPast: (item: T) => boolean;
}

/** Things that wait to be paired, found by a scope, a matching tool and a time in logarithmic time. */
export class Pool<T extends Item> {
  readonly #shelves = new Map<string, Shelf<T>>();
  readonly #tails = new Map<string, readonly string[]>();
  readonly #isTaken: (item: T) => boolean;

  /** `items` are in order. What is taken stays so. */
  constructor(items: readonly T[], scopesOf: (item: T) => readonly string[], isTaken: (item: T) => boolean) {
    this.#isTaken = isTaken;
    for (const item of items) {
      if (isTaken(item)) continue;
      const { tool } = item;
      const names = tool === null ? ['*'] : ['*', `=${tool}`, ...this.#tailsOf(tool).map((tail) => `<${tail}`)];
      for (const scope of scopesOf(item)) for (const name of names) this.#shelve(pairKey(scope, name), item);
    }
  }

  /** The first free item that is past. */
  first(query: Query<T>): T | undefined {
    return this.#find(query, 1);
  }

  /** The last free item that is not past. */
  last(query: Query<T>): T | undefined {
    return this.#find(query, -1);
  }

  #shelve(key: string, item: T): void {
    const shelf = this.#shelves.get(key);
    if (shelf) shelf.items.push(item);
    else this.#shelves.set(key, { items: [item] });
  }

  #tailsOf(tool: string): readonly string[] {
    const tails = this.#tails.get(tool) ?? tailsOf(tool);
    this.#tails.set(tool, tails);
    return tails;
  }

  #find({ scopes, tool, isPast }: Query<T>, direction: 1 | -1): T | undefined {
    if (tool === null || this.#shelves.size === 0) return undefined;
    const names =
      tool === ANY_TOOL ? ['*'] : [`=${tool}`, `<${tool}`, ...this.#tailsOf(tool).map((tail) => `=${tail}`)];
    let best: T | undefined;
    for (const scope of scopes) {
      for (const name of names) {
        const shelf = this.#shelves.get(pairKey(scope, name));
        const found = shelf && this.#free(shelf, firstPast(shelf.items, isPast) - Number(direction < 0), direction);
        if (found && (best === undefined || (found.position - best.position) * direction < 0)) best = found;
      }
    }
    return best;
  }

  #free(shelf: Shelf<T>, from: number, direction: 1 | -1): T | undefined {
    const passed: number[] = [];
    const side = direction > 0 ? 0 : 1;
    let at = from;
    for (let item = shelf.items[at]; item && this.#isTaken(item); item = shelf.items[at]) {
      passed.push(at);
      at = shelf.skips?.[side].get(at) ?? at + direction;
    }
    if (passed.length > 1) {
      shelf.skips ??= [new Map(), new Map()];
      for (const place of passed) shelf.skips[side].set(place, at);
    }
    return shelf.items[at];
  }
}
