import type { Logger } from 'pino';
import type { Settings } from '../../../platform/config/settings.ts';
import type { Identify } from '../../../platform/principal.ts';
import type { SignIns } from './sign-ins.ts';

export interface AuthNeeds {
  readonly identify: Identify;
  readonly signIns: SignIns;
  readonly settings: Pick<Settings, 'auth' | 'publicUrl'>;
  readonly now: () => number;
  readonly log: Logger;
}
