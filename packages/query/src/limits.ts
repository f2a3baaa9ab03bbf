export const QUERY_LIMITS = { length: 4096, depth: 16, terms: 64 } as const;
