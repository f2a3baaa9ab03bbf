import type { ReactNode } from 'react';
import { DestinationRow } from './destination-row.tsx';
import { CARD, Snippet } from './parts.tsx';
import type { Alerts } from './queries.ts';

const EXAMPLE = `alerts:
  - name: soc
    type: slack
    url: \${SLACK_WEBHOOK_URL}
    when: severity:>=high`;

/** For the top of the page, since the card is far down. */
export function FailingDestinations({ alerts }: { readonly alerts: Alerts }): ReactNode {
  const names = alerts.destinations.flatMap(({ name, state }) => (state === 'failing' ? name : []));
  if (names.length === 0) return null;
  return (
    <p className="wrap-anywhere rounded-lg bg-deny/8 px-4 py-2">
      <span className="font-medium">Alerts are not reaching {names.join(', ')}.</span>{' '}
      <a href="#alerts" className="underline">
        See why
      </a>
    </p>
  );
}

export function DestinationsCard({ alerts: { destinations, now } }: { readonly alerts: Alerts }): ReactNode {
  if (destinations.length === 0)
    return (
      <section aria-label="Alerts" className="grid gap-3 rounded-lg border bg-panel p-4 lg:grid-cols-2">
        <div>
          <h2 className="font-semibold">No destination for alerts is configured</h2>
          <p className="mt-1 text-muted">
            The console can send findings to a webhook, Splunk, Slack or e-mail. Destinations are set in the
            configuration file, and never from the browser.
          </p>
        </div>
        <Snippet title="Add to console.yaml, then restart" text={EXAMPLE} />
      </section>
    );
  return (
    <section id="alerts" aria-label="Alerts" className={CARD}>
      <div className="px-4 py-3">
        <h2 className="font-semibold">Alerts</h2>
        <p className="text-muted text-sm">Where findings and silences are sent</p>
      </div>
      <ul className="divide-y">
        {destinations.map((destination) => (
          <DestinationRow key={destination.name} destination={destination} now={now} />
        ))}
      </ul>
    </section>
  );
}
