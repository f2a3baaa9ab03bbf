import type { Destination } from '../../../../platform/config/alerts.ts';
import type { Send } from '../alert.ts';
import { failed } from './post.ts';
import { webhookSender } from './webhook.ts';

function ofType(destination: Destination, origin: () => string): Send {
  if (destination.type === 'webhook') return webhookSender(destination, origin);
  return async () => failed('This type of destination cannot be sent to.');
}

/** `origin` is where links point. An error's own words are dropped, since they may hold the address. */
export function senderFor(destination: Destination, origin: () => string): Send {
  const send = ofType(destination, origin);
  return async (id, alert, signal) => {
    try {
      return await send(id, alert, signal);
    } catch {
      return failed(signal.aborted ? 'The try was cut short.' : 'The message could not be made.');
    }
  };
}
