import type { Store } from '@acs/store';
import type { Sessions } from '../../engine/sessions/sessions.ts';
import type { Cases } from './cases.ts';
import type { Notes } from './notes.ts';
import type { Triages } from './triages.ts';

export interface CaseworkNeeds {
  readonly store: Store;
  readonly sessions: Sessions;
  readonly triage: Triages;
  readonly notes: Notes;
  readonly cases: Cases;
}
