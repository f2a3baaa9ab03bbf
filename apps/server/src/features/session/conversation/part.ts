import type { Field, Message } from '@acs/view';

export interface PartLimits {
  readonly characters: number;
  readonly steps: number;
}

export const PART_LIMITS: PartLimits = { characters: 16_000_000, steps: 50_000 };

/** What a field or a message weighs beside its text, so that a million empty ones count too. */
const OVERHEAD = 24;

const weightOf = ({ name, text }: Field): number => OVERHEAD + name.length + text.length;

interface Said {
  readonly messages: Message[];
  weight: number;
}

/** The messages of as many steps from a place on as fit the limits. They may be added in any order of places. */
export class Part {
  readonly from: number;
  /** The first place that is left out. It only falls. */
  to: number;
  /** The characters cut from the first step, if that alone is too much. */
  cut = 0;
  readonly #said = new Map<number, Said>();
  #room: number;

  constructor(from: number, total: number, limits: PartLimits) {
    this.from = from;
    this.to = Math.min(total, from + limits.steps);
    this.#room = limits.characters;
  }

  get isEmpty(): boolean {
    return this.#said.size === 0 && this.cut === 0;
  }

  holds = (place: number): boolean => place >= this.from && place < this.to;

  messagesAt = (place: number): readonly Message[] => this.#said.get(place)?.messages ?? [];

  add(place: number, whole: Message): void {
    if (!this.holds(place)) return;
    const weight = whole.fields.reduce((sum, field) => sum + weightOf(field), OVERHEAD);
    while (weight > this.#room && this.to > Math.max(place, this.from + 1)) {
      this.to -= 1;
      this.#room += this.#said.get(this.to)?.weight ?? 0;
      this.#said.delete(this.to);
    }
    if (!this.holds(place)) return;
    const fits = weight <= this.#room;
    const message = fits ? whole : { ...whole, fields: this.#start(whole.fields) };
    this.#room = Math.max(0, this.#room - weight);
    if (!fits && message.fields.length === 0) return;
    const said = this.#said.get(place) ?? { messages: [], weight: 0 };
    said.messages.push(message);
    said.weight += weight;
    this.#said.set(place, said);
  }

  #start(fields: readonly Field[]): Field[] {
    let room = this.#room - OVERHEAD;
    return fields.flatMap((field) => {
      const length = room - weightOf({ ...field, text: '' });
      room -= weightOf(field);
      if (length <= 0) {
        this.cut += field.name.length + field.text.length || 1;
        return [];
      }
      const text = field.text.slice(0, length - Number((field.text.codePointAt(length - 1) ?? 0) > 0xffff));
      this.cut += field.text.length - text.length;
      return { ...field, text };
    });
  }
}
