import { beforeEach } from 'vitest';
import { cleanUp } from './cleanup.ts';

beforeEach(({ onTestFinished }) => onTestFinished(cleanUp));
