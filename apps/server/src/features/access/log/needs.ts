import type { Store } from '@acs/store';
import type { Logger } from 'pino';
import type { AccessLog } from '../../../engine/log/access-log.ts';
import type { Sessions } from '../../../engine/sessions/sessions.ts';
import type { Signer } from '../../../engine/signing/signer.ts';

export interface AccessLogNeeds {
  readonly store: Store;
  readonly sessions: Sessions;
  readonly accessLog: AccessLog;
  readonly signer: Signer;
  readonly now: () => number;
  readonly log: Logger;
}
