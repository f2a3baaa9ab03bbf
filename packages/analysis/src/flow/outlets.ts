import type { Piece } from '../content/piece.ts';
import type { Allowance } from './allowance.ts';
import { sideOf } from './argument.ts';
import { onlyReads } from './commands.ts';
import { urlForm } from './hosts.ts';
import { passagesIn } from './passages.ts';
import { isProse } from './prose.ts';
import { textsIn } from './texts.ts';
import { keyOf, type Trail, type Trails, type Use } from './trail.ts';
import { type Scanned, type Side, scanText } from './values.ts';

/** Gives the form of the URL that a stretch lies in. Stretches mostly come in order, so it looks from the last. */
function urlFinder({ text, urls }: Scanned): (start: number, end: number) => string | undefined {
  const forms = urls.map(({ start, end }) => urlForm(text.slice(start, end)));
  let at = 0;
  return (start, end) => {
    if (start < (urls[at - 1]?.end ?? 0)) at = 0;
    while ((urls[at]?.end ?? Number.POSITIVE_INFINITY) <= start) at++;
    const url = urls[at];
    return url && url.start <= start && end <= url.end ? forms[at] : undefined;
  };
}

function placeOf(text: string, scanned: Scanned, side: Side): Use['place'] {
  if (side === 'command') return onlyReads(text) ? 'fetch' : side;
  const hasAddress = scanned.values.some(({ kind }) => kind !== 'identifier');
  return side === 'outlet' && hasAddress && isProse(scanned, side) ? 'prose' : 'field';
}

/** The values of an outlet. Each gets a trail, which tells the reading of intake what to look for. */
export function usesIn(piece: Piece, trails: Trails, allowance: Allowance): Use[] {
  const uses: Use[] = [];
  for (const { path, text, isKey } of textsIn(piece, 'outletText', allowance)) {
    const side = isKey ? 'outlet' : sideOf(path);
    const scanned = scanText(text, side);
    const urlAt = urlFinder(scanned);
    const place = placeOf(text, scanned, side);
    const add = (key: string | number, fresh: Trail, url: string | undefined): void => {
      const trail = trails.get(key) ?? fresh;
      if (trail === fresh) trails.set(key, trail);
      uses.push({ trail, path, place, url });
    };
    for (const { kind, value, start, end } of scanned.values)
      if (allowance.take('outletValues', piece.stepId)) add(keyOf({ kind, value }), { kind, value }, urlAt(start, end));
    passagesIn(scanned.text, (passage, start, end) => {
      if (allowance.take('passages', piece.stepId)) add(passage, { kind: 'passage', value: '' }, urlAt(start, end));
    });
  }
  return uses;
}
