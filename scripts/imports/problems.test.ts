import { expect, it } from 'vitest';
import { importsOf } from './graph.mjs';
import { importProblems } from './problems.mjs';
import { RULES } from './rules.mjs';

const problems = (files) =>
  importProblems(
    Object.entries(files).flatMap(([file, text]) => importsOf(file, text)),
    RULES,
  );
const SERVER = 'apps/server/src';
const APP = 'apps/console/src';

it.each([
  [
    `${SERVER}/engine/log/a.ts`,
    "import { b } from '../../features/queue/b.ts'",
    'features does not stand below engine',
  ],
  [`${SERVER}/engine/log/a.ts`, "export { b } from '../../app/b.ts'", 'app does not stand below engine'],
  [`${SERVER}/engine/log/a.ts`, "export * from '../../app/b.ts'", 'app does not stand below engine'],
  [`${SERVER}/engine/log/a.ts`, "await import('../../cli/b.ts')", 'cli does not stand below engine'],
  [`${SERVER}/engine/log/a.ts`, "import type { Context } from 'hono'", 'may import Context'],
  [`${SERVER}/engine/extra/a.ts`, "import '../log/b.ts'", 'extra has no place'],
  [
    `${SERVER}/features/queue/a.ts`,
    "import type { Services } from '../../app/services.ts'",
    'app does not stand below',
  ],
  [`${SERVER}/features/packs/a.ts`, "import { type B, b } from '../casework/b.ts'", 'only types'],
  [`${SERVER}/features/queue/a.ts`, "import type { B } from '../session/b.ts'", 'session does not stand below queue'],
  [`${SERVER}/features/queue/a.ts`, "import { analyzeSession as read } from '@acs/analysis'", 'analyzeSession'],
  [`${SERVER}/features/queue/a.ts`, "import * as analysis from '@acs/analysis'", 'may import *'],
  [`${SERVER}/features/queue/a.ts`, "import { b } from '../../testing/b.ts'", 'only tests'],
  [`${SERVER}/cli/a.ts`, "import { b } from '../../../../packages/store/src/b.ts'", 'by its name'],
  [`${APP}/features/queue/a.tsx`, "import { B } from '#features/session/b.tsx'", 'session does not stand below queue'],
  [`${APP}/features/session/graph/a.tsx`, "import { B } from '../table/b.tsx'", 'table does not stand below graph'],
  [`${APP}/ui/a.tsx`, "import { api } from '#shared/api.ts'", 'shared does not stand below ui'],
  [`${APP}/shared/a.ts`, "import { b } from '@acs/server'", 'only types'],
  [`${APP}/shared/a.ts`, "import { b } from '@acs/store'", 'may import b'],
  ['packages/text/src/a.ts', "import { b } from '@acs/view'", 'view does not stand below text'],
  ['packages/view/src/graph/a.ts', "import { readFile } from 'node:fs'", 'may import readFile'],
  ['packages/view/src/graph/a.ts', "import { readFile } from 'fs'", 'may import readFile'],
  ['packages/model/src/a.ts', "import { z } from 'zod'", 'may import z'],
  [`${SERVER}/features/queue/a.ts`, "type S = import('../../app/services.ts').Services", 'app does not stand below'],
  [`${SERVER}/engine/log/a.ts`, "type C = import('hono').Context", 'may import Context'],
  [`${SERVER}/engine/sessions/a.ts`, "import { analyzeSession } from '@acs/analysis'", 'analyzeSession'],
  [`${SERVER}/cli/a.ts`, "import '../../../../scripts/b.mjs'", 'scripts does not stand below apps'],
])('refuses in %s: %s', (file, text, reason) => {
  expect(problems({ [file]: text })).toEqual([expect.stringContaining(reason)]);
});

it.each([
  [`${SERVER}/features/packs/a.ts`, "import type { Cases } from '../casework/cases.ts'"],
  [`${SERVER}/features/intake/a.ts`, "import { openInput } from '../packs/open-input.ts'"],
  [`${SERVER}/engine/log/a.test.ts`, "import { createApp } from '../../app/app.ts'"],
  [`${APP}/features/session/graph/a.tsx`, "import { b } from '../focus.ts'"],
])('allows in %s: %s', (file, text) => {
  expect(problems({ [file]: text })).toEqual([]);
});

it('finds a cycle of folders that no list names, though no file is in one', () => {
  const files = {
    'packages/pack/src/a.ts': "import './b/one.ts'",
    'packages/pack/src/b/two.ts': "import '../c/one.ts'",
  };
  expect(problems(files)).toEqual([]);
  expect(problems({ ...files, 'packages/pack/src/c/two.ts': "import '../d.ts'" })).toHaveLength(3);
});
