import type { Destination } from '../../../../platform/config/alerts.ts';
import type { Send } from '../alert.ts';
import { emailSender } from './email.ts';
import { failed } from './post.ts';
import { slackSender } from './slack.ts';
import { splunkSender } from './splunk.ts';
import { webhookSender } from './webhook.ts';

function ofType(destination: Destination, origin: () => string): Send {
  switch (destination.type) {
    case 'webhook':
      return webhookSender(destination, origin);
    case 'splunk':
      return splunkSender(destination, origin);
    case 'slack':
      return slackSender(destination, origin);
    case 'email':
      return emailSender(destination, origin);
  }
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
