import { isOneOf } from '@acs/model';

export type DataSort = 'real' | 'demo';

export const parseDataSort = (raw: unknown): DataSort | undefined => (isOneOf(['real', 'demo'], raw) ? raw : undefined);

/** The same sort of data, as a query of the queue. */
export const dataQuery = (data: DataSort): string => `${data === 'demo' ? '' : '-'}tenant:demo`;
