import { isBounded, readsContent } from '@acs/model';
import { checkRule } from '@acs/rules';
import { createRoute, z } from '@hono/zod-openapi';
import { stream } from 'hono/streaming';
import { toApiError } from '../../../platform/http/error-response.ts';
import { createRouter, jsonBody, needs, replies } from '../../../platform/http/route.ts';
import { periodOf, searchSchema } from '../../../platform/http/search.ts';
import { requireTenant, runnable } from './guards.ts';
import { askedBy } from './log-words.ts';
import type { RuleNeeds } from './needs.ts';
import { ruleYaml } from './rule-yaml.ts';
import {
  type BacktestLine,
  backtestLineSchema,
  problemsSchema,
  ruleSchema,
  ruleTenant,
  writtenSchema,
} from './schemas.ts';

const body = jsonBody(z.strictObject({ rule: writtenSchema }));

const check = createRoute({
  method: 'post',
  path: '/rules/check',
  summary: 'Say what is wrong with a rule. It reads no session and saves nothing',
  ...needs('detect'),
  request: { body },
  responses: replies(
    z.object({ problems: problemsSchema, plain: z.object({ rule: ruleSchema, yaml: z.string() }).optional() }),
    'Its problems, or else the rule as it would be saved',
  ),
});

const described = {
  description:
    'One JSON value a line, each the whole result so far. The last has `done` or `error`. Close the connection to cancel.',
  content: { 'application/jsonl': { schema: backtestLineSchema } },
};
/** Its schema is for the OpenAPI file alone: the router would take it for that of a single JSON reply. */
const lines: { description: string } = described;

const backtest = createRoute({
  method: 'post',
  path: '/rules/backtest',
  summary: 'What a rule would find among the steps of a period. It saves nothing. A pattern needs `reveal` too',
  ...needs('detect'),
  request: { query: searchSchema.pick({ from: true, to: true }).extend({ tenant: ruleTenant }), body },
  responses: { 200: lines },
});

export const ruleTrialRoutes = (services: RuleNeeds) =>
  createRouter()
    .openapi(check, (c) => {
      const { rule, problems = [] } = checkRule(c.req.valid('json').rule);
      return c.json({ problems, plain: rule && { rule, yaml: ruleYaml(rule) } }, 200);
    })
    .openapi(backtest, async (c) => {
      const { tenant, ...search } = c.req.valid('query');
      requireTenant(c.var.principal, tenant);
      const rule = runnable(c.req.valid('json').rule, c.var.principal);
      const range = periodOf(search, services.now());
      c.var.access.note({ tenants: [tenant], action: readsContent(rule) ? 'reveal' : 'search', detail: askedBy(rule) });
      const all = await services.store.countSessions(
        [tenant],
        isBounded(range) ? { op: 'steps_around', ...range } : undefined,
      );
      c.header('content-type', 'application/jsonl');
      c.header('x-accel-buffering', 'no');
      return stream(c, async (out) => {
        const life = new AbortController();
        const end = (): void => life.abort();
        const write = (line: BacktestLine): Promise<unknown> => out.writeln(JSON.stringify(line));
        out.onAbort(end);
        // A caller who left before the answer began has no stream to cancel.
        const signals = [c.req.raw.signal, services.sources.stopping];
        for (const signal of signals) signal.addEventListener('abort', end);
        if (signals.some(({ aborted }) => aborted)) end();
        try {
          for await (const result of services.backtest({ tenant, rule, ...range }, life.signal))
            await write({ ...result, range, all, done: result.checked === result.total });
        } catch (error) {
          services.log.error({ err: error }, 'a backtest failed');
          const { code, message } = toApiError(error);
          await write({ error: { code, message } });
        } finally {
          for (const signal of signals) signal.removeEventListener('abort', end);
        }
      });
    });
