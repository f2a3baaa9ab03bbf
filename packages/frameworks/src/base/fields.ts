import type { Attribute, Attributes } from '@acs/model';
import { asName, givenOf, treeOf } from './json.ts';

export const NONE: readonly never[] = [];

/** The attributes of a span or an event, by key. */
export class Fields {
  readonly attributes: Attributes;
  private readonly byKey = new Map<string, Attribute[]>();

  constructor(attributes: Attributes) {
    this.attributes = attributes;
    for (const attribute of attributes) {
      if (attribute.value === null || attribute.value === '') continue;
      const known = this.byKey.get(attribute.key);
      if (known) known.push(attribute);
      else this.byKey.set(attribute.key, [attribute]);
    }
  }

  has(key: string): boolean {
    return this.byKey.has(key);
  }

  /** Every value of a key that can be seen. */
  values(key: string): readonly unknown[] {
    const known = this.byKey.get(key);
    if (known === undefined) return NONE;
    const values: unknown[] = [];
    for (const { value, withheld } of known)
      if (!withheld) for (const each of Array.isArray(value) ? value : [value]) values.push(each);
    return values;
  }

  text(key: string): string | null {
    for (const value of this.values(key)) {
      const text = asName(value);
      if (text !== null) return text;
    }
    return null;
  }

  /** As `at`, but a key that repeats gives each of its values, so that the first cannot hide the rest. */
  everyAt(key: string): readonly unknown[] {
    return this.byKey.get(key)?.map(givenOf) ?? [this.at(key)];
  }

  /** What stands at a key, or else under the dotted keys below it. */
  at(key: string): unknown {
    const attribute = this.byKey.get(key)?.[0];
    if (attribute) return givenOf(attribute);
    const tree = treeOf(this.attributes, `${key}.`);
    return tree.size > 0 ? tree : undefined;
  }
}
