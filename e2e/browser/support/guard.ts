import type { BrowserContext } from '@playwright/test';

export interface Guard {
  /** Declares a console error that this test causes on purpose, such as the browser's note of a 404. */
  allowConsoleError(pattern: RegExp): void;
  /** Everything that went wrong so far. The test fails unless this is empty when it ends. */
  readonly problems: string[];
}

/** Watches every page of a context, which may ask the given origins alone. */
export async function watch(context: BrowserContext, origins: ReadonlySet<string>): Promise<Guard> {
  const problems: string[] = [];
  const allowed: RegExp[] = [];

  await context.exposeFunction('reportPolicyViolation', (text: string) => problems.push(`Policy violation: ${text}`));
  await context.addInitScript(`document.addEventListener('securitypolicyviolation', (event) =>
    reportPolicyViolation(event.violatedDirective + ' ' + event.blockedURI + ' ' + event.sample))`);
  context.on('request', (request) => {
    if (!origins.has(new URL(request.url()).origin)) problems.push(`Request that leaves the origin: ${request.url()}`);
  });
  context.on('weberror', (error) => problems.push(`Page error: ${error.error().stack}`));
  context.on('dialog', (dialog) => {
    problems.push(`Script dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  context.on('console', (message) => {
    const text = message.text();
    if (message.type() === 'error' && !allowed.some((pattern) => pattern.test(text))) {
      problems.push(`Console error: ${text} (${message.location().url})`);
    }
  });

  return { problems, allowConsoleError: (pattern) => void allowed.push(pattern) };
}
