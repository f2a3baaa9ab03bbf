import type { OversightNeeds } from '../needs.ts';
import type { Past } from './past.ts';

export interface AuditNeeds extends OversightNeeds {
  readonly past: Past;
}
