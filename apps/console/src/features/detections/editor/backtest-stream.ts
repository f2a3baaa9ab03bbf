import type { TimeRange } from '@acs/query';
import type { BacktestLine } from '@acs/server';
import { ApiError, api, succeeded } from '#shared/api.ts';
import type { Written } from './texts.ts';

export type Progress = Extract<BacktestLine, { checked: number }>;

export interface Trial extends TimeRange {
  readonly tenant: string;
  readonly rule: Written;
}

/** Tells of each result so far, and resolves after the last. A stream that ends before that is an error. */
export async function streamBacktest(
  { rule, ...query }: Trial,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  const response = await succeeded(api.rules.backtest.$post({ query, json: { rule } }, { init: { signal } }));
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; ; ) {
    const chunk = await reader?.read().catch(() => undefined);
    if (chunk?.value === undefined)
      throw new ApiError(0, 'unreachable', 'The connection ended before the backtest did.');
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines.map((each): BacktestLine => JSON.parse(each))) {
      if ('error' in line) throw new ApiError(500, line.error.code, line.error.message);
      onProgress(line);
      if (line.done) return;
    }
  }
}
