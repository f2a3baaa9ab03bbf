import type { Allowance } from './allowance.ts';
import { urlForm } from './hosts.ts';
import { passagesIn } from './passages.ts';
import { isProse } from './prose.ts';
import { sendersIn } from './senders.ts';
import { textsIn } from './texts.ts';
import { keyOf, type Taken, type Trail, type Trails } from './trail.ts';
import { type Found, scanText } from './values.ts';

export interface Following {
  readonly trails: Trails;
  readonly allowance: Allowance;
  readonly hasPassages: boolean;
  /** The forms of the URLs that outlets hold, and whether an intake has held each so far. */
  readonly urls: Map<string, boolean>;
}

function hold(trail: Trail, piece: Taken, inProse: boolean): void {
  trail.held ??= { inProse: false, inField: false, stepIds: new Set(), prompts: [], isNamed: false };
  const { held } = trail;
  held[inProse ? 'inProse' : 'inField'] = true;
  held.stepIds.add(piece.stepId);
  if ((piece.voice === 'user' || piece.voice === 'system') && held.prompts.at(-1) !== piece) held.prompts.push(piece);
}

/** Notes on their trails what a piece holds. `visit` is given every value, with its trail if an outlet holds it too. */
export function takeIn(piece: Taken, following: Following, visit: (found: Found, trail?: Trail) => void): void {
  const { trails, allowance, hasPassages, urls } = following;
  for (const { text } of textsIn(piece, 'intakeText', allowance)) {
    const scanned = scanText(text, 'intake');
    let reading: { readonly inProse: boolean; readonly senders: ReadonlySet<Found> } | undefined;
    for (const found of scanned.values) {
      const trail = trails.get(keyOf(found));
      visit(found, trail);
      if (trail === undefined || trail.source === null) continue;
      trail.source ??= piece;
      if (found.kind === 'identifier') continue;
      reading ??= { inProse: isProse(scanned, 'intake'), senders: sendersIn(scanned) };
      hold(trail, piece, reading.inProse && !reading.senders.has(found));
    }
    for (const { start, end } of urls.size > 0 ? scanned.urls : []) {
      const form = urlForm(scanned.text.slice(start, end));
      if (urls.has(form)) urls.set(form, true);
    }
    if (!hasPassages) continue;
    passagesIn(scanned.text, (passage) => {
      const trail = trails.get(passage);
      if (trail && trail.source === undefined) trail.source = piece;
    });
  }
}
