import type { Backend } from './contract/backend.ts';
import type { BackendConfig } from './contract/backend-config.ts';
import { jaegerReader } from './jaeger/jaeger.ts';
import { asBackend } from './reading/read.ts';
import { searchReader } from './search/search.ts';
import { splunkReader } from './splunk/splunk.ts';
import { tempoReader } from './tempo/tempo.ts';

/** Nothing is opened until the first call. A backend remembers what it has read, so keep one for each source. */
export function createBackend(config: BackendConfig): Backend {
  switch (config.type) {
    case 'jaeger':
      return asBackend(jaegerReader(config));
    case 'tempo':
      return asBackend(tempoReader(config));
    case 'opensearch':
    case 'elasticsearch':
      return asBackend(searchReader(config));
    case 'splunk':
      return asBackend(splunkReader(config));
  }
}
