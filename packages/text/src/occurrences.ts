import type { Stretch } from './decoded.ts';
import { HIDDEN } from './escape.ts';
import { FORMS, formsToFind } from './findable.ts';

/** What a form may change: a run of hidden characters, a letter with its marks, or one that is not in plain form. */
const CHANGEABLE = new RegExp(
  String.raw`(?:(?![\t\n])[${HIDDEN}]){1,64}|[^${HIDDEN}]\p{M}{1,8}|(?![\0-~])\p{Changes_When_NFKC_Casefolded}`,
  'gu',
);
const TAG = /[\u{E0020}-\u{E007E}]/u;
const UNUSUAL = /[^\t\n -~]/;

/** A stretch of a text, and the stretch of its form that stands for it. */
interface Change {
  readonly from: Stretch;
  readonly to: Stretch;
}

function inForm(text: string, form: (text: string) => string): { text: string; changes: Change[] } {
  const changes: Change[] = [];
  const known = new Map<string, string>();
  let shift = 0;
  const changed = text.replace(CHANGEABLE, (was, at: number) => {
    const now = known.get(was) ?? form(was);
    known.set(was, now);
    if (now.length !== was.length)
      changes.push({
        from: { start: at, end: at + was.length },
        to: { start: at + shift, end: at + shift + now.length },
      });
    shift += now.length - was.length;
    return now;
  });
  return { text: changed, changes };
}

/** Where the character at a place of the form came from. */
function origin(changes: readonly Change[], place: number): Stretch {
  let [low, high] = [0, changes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((changes[middle]?.to.start ?? 0) <= place) low = middle + 1;
    else high = middle;
  }
  const change = changes[low - 1];
  if (change && place < change.to.end) return change.from;
  const start = change ? change.from.end + place - change.to.end : place;
  return { start, end: start + 1 };
}

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/ +/g, '\\s{1,64}');

/**
 * Finds a typed phrase, without case and across line ends, in each form that `findableText` has. It gives the first so
 * many stretches of the text as recorded, none overlapping.
 */
export function occurrences(typed: string): (text: string, most: number) => Stretch[] {
  const phrase = typed.replace(/^ +| +$/g, '');
  if (phrase === '') return () => [];
  const pattern = new RegExp([phrase, ...formsToFind(phrase)].map(literal).join('|'), 'giu');
  return (text, most) => {
    const forms = UNUSUAL.test(text) ? FORMS.slice(1, TAG.test(text) ? undefined : 2) : [];
    const others = forms.map((form) => inForm(text, form)).filter((each) => each.text !== text);
    const found: Stretch[] = [];
    for (const { text: searched, changes } of [{ text, changes: [] }, ...others]) {
      let count = 0;
      for (const { index, 0: match } of searched.matchAll(pattern)) {
        found.push({ start: origin(changes, index).start, end: origin(changes, index + match.length - 1).end });
        if (++count >= most) break;
      }
    }
    const apart: Stretch[] = [];
    for (const each of found.sort((a, b) => a.start - b.start))
      if (apart.length < most && each.start >= (apart.at(-1)?.end ?? 0)) apart.push(each);
    return apart;
  };
}
