import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';

/** Starts the key of each query about triage, cases and notes, so that a colleague's change refetches it. */
export const WORK = ['live', 'work'] as const;

/** Also after a refusal all work is read again, and so the value that stood in the way comes into view. */
export function useWork<Input, Result>(
  call: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: call,
    onSettled() {
      void client.invalidateQueries({ queryKey: ['queue'] });
      return client.invalidateQueries({ queryKey: WORK });
    },
  });
}
