import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Store } from '@acs/store';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { Settings } from '../config/settings.ts';

/** Browsers that have signed in. Each holds a random cookie. */
export interface SignIns {
  start(c: Context): Promise<void>;
  isLive(c: Context): Promise<boolean>;
  /** Also ends every copy of the cookie. */
  end(c: Context): Promise<void>;
}

type Address = Parameters<Store['getWork']>[0];

const LIFETIME_SECONDS = 12 * 60 * 60;
const KIND = 'sign-in';
/** No tenant can have this name. */
const NO_TENANT = '';

export async function createSignIns(store: Store, { auth, publicUrl }: Settings, now: () => number): Promise<SignIns> {
  const secure = publicUrl?.startsWith('https:') ?? false;
  // Cookies ignore ports, so consoles on one host need names of their own.
  const storeMark = createHash('sha256')
    .update(KIND)
    .update(await store.identityKey());
  const name = `${secure ? '__Host-' : ''}acs-${storeMark.digest('hex').slice(0, 8)}`;
  // Strict is enough for links from other sites: the page needs no cookie, and its own requests carry it.
  const attributes = { httpOnly: true, sameSite: 'Strict', path: '/', secure } as const;

  /** Keyed by the access token: the store holds no usable cookie, and a new token ends every sign-in. */
  const addressOf = (cookie: string): Address => ({
    tenant: NO_TENANT,
    kind: KIND,
    id: createHmac('sha256', auth.accessToken ?? '')
      .update(cookie)
      .digest('hex'),
  });
  const isCurrent = (expiresAt: unknown): boolean => typeof expiresAt === 'number' && now() < expiresAt;

  return {
    async start(c) {
      for (const old of await store.listWork([NO_TENANT], KIND)) if (!isCurrent(old.value)) await store.deleteWork(old);
      const cookie = randomBytes(32).toString('base64url');
      await store.putWork(addressOf(cookie), now() + LIFETIME_SECONDS * 1000, null);
      setCookie(c, name, cookie, { ...attributes, maxAge: LIFETIME_SECONDS });
    },
    async isLive(c) {
      const cookie = getCookie(c, name);
      return cookie !== undefined && isCurrent((await store.getWork(addressOf(cookie)))?.value);
    },
    async end(c) {
      const cookie = deleteCookie(c, name, attributes);
      if (cookie !== undefined) await store.deleteWork(addressOf(cookie));
    },
  };
}
