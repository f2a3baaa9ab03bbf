import { Webhook } from 'standardwebhooks';
import type { Destination } from '../../../../platform/config/alerts.ts';
import type { Send } from '../alert.ts';
import { ocsfOf } from './ocsf.ts';
import { jsonOf, post, type Receiver } from './post.ts';

const RECEIVER: Receiver = {
  name: 'the receiver',
  cureFor: ({ status }) =>
    status === 401 || status === 403 ? 'Check `secret` and `headers`, and that both clocks are right.' : undefined,
  knows: () => true,
};

export function webhookSender(to: Destination & { type: 'webhook' }, origin: () => string): Send {
  const signers = to.secret.map((key) => new Webhook(key));
  return (id, alert, signal) => {
    const body = jsonOf(ocsfOf(alert, origin(), id));
    // The time of this try: receivers refuse an old one as a replay.
    const now = new Date();
    const headers = {
      ...to.headers,
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': signers.map((signer) => signer.sign(id, now, body)).join(' '),
    };
    return post(RECEIVER, { ...to, headers }, body, signal);
  };
}
