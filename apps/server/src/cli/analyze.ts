import { type Severity, severityRank } from '@acs/model';
import { analyzeInputs } from '../features/intake/analyze/analyze-inputs.ts';
import { textReport } from '../features/intake/analyze/text-report.ts';
import { loadConfig } from '../platform/config/config.ts';
import { jsonChunks } from '../platform/json-text.ts';
import { fileInput } from './file-input.ts';
import { EXIT, print } from './terminal.ts';

interface AnalyzeOptions {
  readonly format: 'text' | 'json';
  readonly failOn?: Severity;
  readonly config?: string;
}

export async function analyze(files: readonly string[], { format, failOn, config }: AnalyzeOptions): Promise<void> {
  const report = await analyzeInputs(
    files.map((file) => fileInput(file)),
    config === undefined ? undefined : await loadConfig(config),
  );
  const worst = report.sessions[0]?.findings[0]?.severity ?? null;
  if (report.input.rejected.length > 0) process.exitCode = EXIT.trouble;
  else if (failOn && severityRank(worst) >= severityRank(failOn)) process.exitCode = EXIT.findings;
  await print(format === 'json' ? jsonChunks(report, 4) : textReport(report));
}
