import { Counter, Gauge, type Registry } from 'prom-client';
import type { DestinationStatus } from '../detections/alerts/outbox/status.ts';
import type { Alerts } from '../detections/alerts/service/alerts.ts';

const TOTALS = [
  ['sent', 'acs_alerts_sent_total', 'Messages that the destination has taken'],
  ['failed', 'acs_alerts_failed_total', 'Tries that failed'],
  ['summarised', 'acs_alerts_summarised_total', 'Alerts past the rate limit, which a summary counts'],
  ['givenUp', 'acs_alerts_given_up_total', 'Alerts that will never be sent'],
] as const;

/** These are read from the store, so every replica reports the same. */
export function watchAlerts(registry: Registry, alerts: Pick<Alerts, 'status'>, now: () => number): void {
  let reading: Promise<DestinationStatus[]> | undefined;
  const statuses = (): Promise<DestinationStatus[]> =>
    (reading ??= alerts.status().finally(() => {
      reading = undefined;
    }));
  function add(
    Kind: typeof Gauge | typeof Counter,
    name: string,
    help: string,
    read: (of: DestinationStatus) => number,
  ): void {
    const metric: Gauge | Counter = new Kind({
      ...{ name, help, labelNames: ['destination'], registers: [registry] },
      async collect() {
        const all = await statuses();
        metric.reset();
        for (const each of all) metric.inc({ destination: each.name }, read(each));
      },
    });
  }
  add(Gauge, 'acs_alerts_backlog', 'Alerts that wait to be delivered', ({ backlog }) => backlog);
  add(Gauge, 'acs_alerts_oldest_seconds', 'How long the oldest of them has waited', ({ oldestAt }) =>
    oldestAt === null ? 0 : Math.max(0, now() - oldestAt) / 1000,
  );
  for (const [total, name, help] of TOTALS) add(Counter, name, help, ({ totals }) => totals[total]);
}
