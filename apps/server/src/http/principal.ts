import type { Tenants } from '@acs/store';

const PERMISSIONS = ['read', 'import', 'admin'] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** Who is asking. */
export interface Principal {
  readonly tenants: Tenants;
  readonly permissions: readonly Permission[];
}

/** Whoever reaches a console that listens on loopback alone. */
export const LOCAL_USER: Principal = { tenants: 'all', permissions: PERMISSIONS };

export const holdsTenant = ({ tenants }: Principal, tenant: string): boolean =>
  tenants === 'all' || tenants.includes(tenant);
