import { MutationCache, QueryClient } from '@tanstack/react-query';
import { acted } from '#lib/act-once.ts';
import { ApiError } from '#shared/api.ts';

const isRefusal = (error: Error): boolean => error instanceof ApiError && error.status >= 400 && error.status < 500;

// The server is often on this machine, so the browser's being offline is no reason to pause.
export const queryClient: QueryClient = new QueryClient({
  mutationCache: new MutationCache({ onMutate: acted }),
  defaultOptions: {
    queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && !isRefusal(error), retryDelay: 500 },
    mutations: { networkMode: 'always' },
  },
});
