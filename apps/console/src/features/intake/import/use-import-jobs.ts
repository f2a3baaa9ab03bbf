import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { type Receipt, upload } from './upload.ts';

type Progress =
  | { readonly state: 'waiting' }
  | { readonly state: 'sending'; readonly sentBytes: number }
  | { readonly state: 'done'; readonly receipt: Receipt }
  | { readonly state: 'failed'; readonly error: unknown };

export interface ImportJob {
  readonly id: number;
  readonly file: File;
  readonly progress: Progress;
}

interface ImportJobs {
  readonly jobs: readonly ImportJob[];
  readonly unfinished: number;
  readonly add: (files: readonly File[]) => void;
  readonly clear: () => void;
}

/** Sends files one at a time, in the order given; one that fails does not hold up the rest. */
export function useImportJobs(): ImportJobs {
  const client = useQueryClient();
  const [jobs, setJobs] = useState<readonly ImportJob[]>([]);
  const line = useRef({ nextId: 0, last: Promise.resolve() });
  const unfinished = jobs.filter(({ progress }) => progress.state === 'waiting' || progress.state === 'sending').length;

  async function send({ id, file }: ImportJob): Promise<void> {
    const report = (progress: Progress): void =>
      setJobs((all) => all.map((job) => (job.id === id ? { ...job, progress } : job)));
    report({ state: 'sending', sentBytes: 0 });
    try {
      report({ state: 'done', receipt: await upload(file, (sentBytes) => report({ state: 'sending', sentBytes })) });
    } catch (error) {
      report({ state: 'failed', error });
    }
    void client.invalidateQueries();
  }

  function add(files: readonly File[]): void {
    const added = files.map((file): ImportJob => ({ id: line.current.nextId++, file, progress: { state: 'waiting' } }));
    setJobs((all) => [...all, ...added]);
    for (const job of added) line.current.last = line.current.last.then(() => send(job));
  }

  // Leaving the page would cut the upload short without a receipt.
  useEffect(() => {
    if (unfinished === 0) return undefined;
    const confirmLeaving = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', confirmLeaving);
    return () => window.removeEventListener('beforeunload', confirmLeaving);
  }, [unfinished]);

  return { jobs, unfinished, add, clear: () => setJobs([]) };
}
