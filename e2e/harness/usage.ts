/** Node's flags for a program whose output `usageIn` will read. */
export const REPORT_USAGE: readonly string[] = ['--import', new URL('report-usage.mjs', import.meta.url).href];

export function usageIn(output: string): { readonly cpuMs: number; readonly peakBytes: number } {
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(/\[usage (.*)\]/.exec(output)?.[1] ?? '');
  return { cpuMs: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024 };
}
