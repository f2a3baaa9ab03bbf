import { expect, it } from 'vitest';
import { analystConsole } from '../../testing/analyst.ts';

it('says in plain words what is wrong with each field of a request', async () => {
  const { send } = await analystConsole();
  const sessions = [{ key: 'k', revision: 0, recordCount: 0, statusVersion: 0, owner: null }];
  const closing = (status) => ({ sessions, status: { to: 'closed', classification: 'benign', ...status } });
  for (const [request, json, message] of [
    ['POST /cases', { title: '  ' }, 'title: must not be blank'],
    ['POST /cases', { titel: 'A' }, 'title: must be given as text; there is no field named titel'],
    ['POST /views', { name: 'n'.repeat(81) }, 'name: must be at most 80 characters'],
    ['PATCH /cases/default/1', { title: { was: 'A', to: ' ' } }, 'title.to: must not be blank'],
    ['GET /cases?limit=0&status=x', undefined, 'limit: must be at least 1; status: must be open or closed'],
    ['POST /triage', { sessions: [] }, 'sessions: must hold at least 1 item'],
    ['POST /triage', closing({ note: 'n'.repeat(10_001) }), 'status.note: must be at most 10,000 characters'],
    [
      'POST /triage',
      closing({ classification: 'fine' }),
      'status.classification: must be true_positive, benign, false_positive or undetermined',
    ],
  ])
    expect((await send(...request.split(' '), json)).error.message).toBe(message);
});
