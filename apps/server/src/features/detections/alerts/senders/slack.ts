import type { Destination } from '../../../../platform/config/alerts.ts';
import type { Send } from '../alert.ts';
import { messageOf } from './message.ts';
import { isNoPage, jsonOf, post, type Receiver } from './post.ts';

const LONGEST_SECTION = 3000;

const CURES: readonly (readonly [RegExp, string])[] = [
  [/^channel_is_archived/, 'The channel is archived.'],
  [/^(?:channel|user)_not_found/, 'The channel is gone. Make a webhook for another, and set `url` to it.'],
  [/^(?:action_prohibited|posting_to_general)/, "The workspace's admins do not let this webhook post there."],
  [/^(?:no_service|no_active_hooks|no_team|team_disabled|invalid_token)/, 'It knows no such webhook. Check `url`.'],
];

const SLACK: Receiver = {
  name: 'Slack',
  cureFor: (refusal) => CURES.find(([code]) => refusal.says(code))?.[1],
  knows: isNoPage,
};

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Only the console's own words are markup. All that a trace or a rule wrote is in a block of plain text. */
export function slackSender(to: Destination & { type: 'slack' }, origin: () => string): Send {
  return (_, alert, signal) => {
    const fits = (text: string): boolean => escaped(text).length <= LONGEST_SECTION;
    const { headline, text, link, linkLabel } = messageOf(alert, origin(), fits);
    const [title, open] = [escaped(headline), `<${escaped(link)}|${linkLabel}>`];
    const markup = (words: string): object => ({ type: 'mrkdwn', text: words, verbatim: true });
    const message = {
      // For notifications.
      text: `${title}\n${open}`,
      blocks: [
        { type: 'section', text: markup(`*${title}*`) },
        { type: 'section', text: { type: 'plain_text', text: escaped(text), emoji: false } },
        { type: 'section', text: markup(open) },
      ],
      unfurl_links: false,
      unfurl_media: false,
    };
    return post(SLACK, to, jsonOf(message), signal);
  };
}
