import type { Party } from '@acs/model';
import type { Tenants } from '@acs/store';

const PERMISSIONS = ['read', 'reveal', 'work', 'import', 'admin'] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** What is fixed for every record that one ingest token sends. */
export interface Sender {
  readonly name: string;
  readonly tenant: string;
  readonly party: Party | null;
}

/** Who is asking. */
export interface Principal {
  /** How they showed it; `null` if they did not. */
  readonly via: 'loopback' | 'token' | 'cookie' | null;
  readonly tenants: Tenants;
  readonly permissions: readonly Permission[];
  readonly sender?: Sender;
}

export const NOBODY: Principal = { via: null, tenants: [], permissions: [] };

/** Whoever holds the access token, or reaches a console that has none and so listens on loopback alone. */
export const owner = (via: NonNullable<Principal['via']>): Principal => ({
  via,
  tenants: 'all',
  permissions: PERMISSIONS,
});

export const holdsTenant = ({ tenants }: Pick<Principal, 'tenants'>, tenant: string): boolean =>
  tenants === 'all' || tenants.includes(tenant);
