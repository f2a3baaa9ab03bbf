import type { LogStore, WorkStore } from '@acs/store';
import { z } from 'zod';
import { collection, type Kind, NO_TENANT } from '../../../engine/work/collection.ts';
import { needsSignIn } from '../../../platform/config/auth.ts';
import type { Config } from '../../../platform/config/config.ts';
import { UserError } from '../../../platform/errors.ts';
import { LOCAL_USER } from '../../../platform/principal.ts';
import { hasKeptToken, withKeptToken } from './kept-token.ts';

const NEEDS_SIGN_IN: Kind<boolean> = { name: 'served-sign-in', schema: z.boolean() };
const AT = { tenant: NO_TENANT, id: 'needed' };

/** Where the store does not say, its log does: whoever last made a request either had signed in or had no need to. */
async function neededSignIn(store: WorkStore & LogStore): Promise<boolean> {
  const kept = await collection(store, NEEDS_SIGN_IN).get(AT);
  if (kept) return kept.value;
  const rows = await store.readLog('all', { order: 'newest', limit: 1000 });
  const actor = rows.find(({ actor }) => actor !== 'console' && !actor.startsWith('cli:'))?.actor;
  return actor !== undefined && actor !== LOCAL_USER.id;
}

/** With no sign-in, every account on the machine is an admin. So a store that had one loses it only by `auth: {}`. */
export async function withKeptSignIn(store: WorkStore & LogStore, config: Config): Promise<Config> {
  if (needsSignIn(config.auth) || config.states('auth', 'accessToken') || !(await neededSignIn(store))) return config;
  if (hasKeptToken(config)) return withKeptToken(config, async () => {});
  throw new UserError(
    'This store was last served with sign-in. Give that --config, or --make-token. To serve it with none, write auth: {} in the configuration.',
  );
}

export async function keepSignIn(store: WorkStore, { auth }: Config): Promise<void> {
  const kept = collection(store, NEEDS_SIGN_IN);
  if ((await kept.get(AT))?.value !== needsSignIn(auth)) await kept.overwrite(AT, needsSignIn(auth));
}
