import { type Posture, quote, type Sentence, STEP_KINDS, type Step } from '@acs/model';

const NUMBER = new Intl.NumberFormat('en-US');
const LISTED = 3;

/**
 * Builds a sentence. An interpolated string is taken for a trace value and quoted, so that forgetting is harmless;
 * the console's own words are interpolated as a `Sentence`.
 */
export function say(words: TemplateStringsArray, ...values: readonly (string | number | Sentence)[]): Sentence {
  const parts: Sentence[number][] = [];
  const append = (part: Sentence[number]): void => {
    const last = parts.at(-1);
    if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
    else if (part !== '') parts.push(part);
  };
  words.forEach((word, index) => {
    append(word);
    const value = values[index];
    if (typeof value === 'string') append(quote(value));
    else if (typeof value === 'number') append(NUMBER.format(value));
    else value?.forEach(append);
  });
  return parts;
}

export function capitalised(sentence: Sentence): Sentence {
  const [first] = sentence;
  return typeof first === 'string' ? sentence.with(0, first.charAt(0).toUpperCase() + first.slice(1)) : sentence;
}

export const counted = (count: number, noun: string): Sentence => say`${count} ${[count === 1 ? noun : `${noun}s`]}`;

/** "a, b and c", or the first few and how many more there are. */
export function listed(items: readonly (string | Sentence)[]): Sentence {
  const shown = items.slice(0, LISTED);
  if (items.length > LISTED) shown.push(say`${items.length - LISTED} more`);
  return shown.reduce<Sentence>(
    (list, item, index) => say`${list}${index === 0 ? [] : [index === shown.length - 1 ? ' and ' : ', ']}${item}`,
    [],
  );
}

export function kindName(kind: string): string {
  const label = STEP_KINDS.get(kind)?.label;
  if (kind === 'unknown' || label === undefined) return 'step';
  return kind === 'agbom' ? label : label.toLowerCase();
}

/** How a sentence names a step: by its tool or skill where it has one. */
export function subject({ kind, tool, facts }: Pick<Step, 'kind' | 'tool' | 'facts'>): Sentence {
  if (tool !== null) return kind === 'toolCallResult' ? say`the result of ${tool}` : say`${tool}`;
  const name = [`the ${kindName(kind)}`];
  return facts.skillId === undefined ? name : say`${name} of ${facts.skillId}`;
}

export const postureName = (posture: Posture | null): string =>
  posture === null || posture === 'unknown' ? 'unknown' : posture.replace('_', '-');
