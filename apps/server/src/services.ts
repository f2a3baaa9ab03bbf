import { contentHider, type HideContent } from '@acs/formats';
import { CONTENT_FIELDS } from '@acs/model';
import { createBackend } from '@acs/sources';
import type { Store } from '@acs/store';
import type { Logger } from 'pino';
import { type AccessLog, openAccessLog } from './access-log/access-log.ts';
import { createSignIns, type SignIns } from './auth/sign-ins.ts';
import { createIdentify, type Identify } from './auth/tokens.ts';
import { type Cases, createCases } from './cases/cases.ts';
import type { Settings } from './config/settings.ts';
import { createDemo, type Demo } from './demo/demo.ts';
import { createIndexer, type Indexer, type IndexRunner } from './indexing/indexer.ts';
import { createIngest, type Ingest } from './ingest/ingest.ts';
import { createMetrics, type Metrics } from './monitoring/metrics.ts';
import { createReceiver, type Receiver } from './otlp/receiver.ts';
import type { PackRunner } from './packs/analyse-stored.ts';
import { createSessions, type Sessions } from './sessions/sessions.ts';
import { createSigner, type Signer } from './signing/signer.ts';
import type { SourceFoundations } from './sources/open-source.ts';
import { createSources, type Sources } from './sources/sources.ts';
import { createNotes, type Notes } from './triage/notes.ts';
import { createTriages, type Triages } from './triage/triages.ts';

interface Foundations {
  readonly store: Store;
  /** The data folder. */
  readonly directory: string;
  readonly runner: IndexRunner;
  /** A new one for each pack. */
  readonly packRunner: () => PackRunner;
  /** Unix milliseconds. */
  readonly now: () => number;
  readonly log: Logger;
  readonly settings: Settings;
  readonly connect?: SourceFoundations['connect'];
}

export interface Services extends Omit<Foundations, 'runner' | 'connect'> {
  readonly ingest: Ingest;
  /** Every stored record passes through this on its way out, except to someone who may reveal. */
  readonly hideContent: HideContent;
  readonly indexer: Indexer;
  readonly sessions: Sessions;
  readonly triage: Triages;
  readonly notes: Notes;
  readonly cases: Cases;
  readonly demo: Demo;
  readonly sources: Sources;
  readonly identify: Identify;
  readonly signIns: SignIns;
  readonly signer: Signer;
  readonly accessLog: AccessLog;
  readonly receiver: Receiver;
  readonly metrics: Metrics;
}

export async function createServices({
  store,
  directory,
  runner,
  packRunner,
  now,
  log,
  settings,
  connect = createBackend,
}: Foundations): Promise<Services> {
  const metrics = createMetrics();
  const ingest = metrics.counting(await createIngest(store, now, settings));
  const indexer = await createIndexer({ store, runner, now, log, settings: settings.decisionTraces });
  const identify = createIdentify(settings.auth);
  const signer = createSigner(directory, settings.signingKeyFile);
  const triage = createTriages({ store, now, log, settings: settings.decisionTraces });
  return {
    store,
    directory,
    packRunner,
    signer,
    accessLog: openAccessLog({ store, signer, now, directory, settings }),
    now,
    log,
    settings,
    identify,
    signIns: await createSignIns(store, settings, now),
    receiver: createReceiver({ settings, identify, ingest, now, log }),
    ingest,
    metrics,
    hideContent: contentHider([...CONTENT_FIELDS, ...settings.capture.contentFields]),
    indexer,
    sessions: createSessions(store),
    triage,
    notes: createNotes(store, now),
    cases: createCases(store, triage, now),
    sources: await createSources(settings.sources, { store, ingest, now, log, connect }, settings.store !== undefined),
    demo: createDemo({ store, ingest, indexer, now }),
  };
}
