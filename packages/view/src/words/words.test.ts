import { expect, it } from 'vitest';
import { kindLabel, streamsText } from './words.ts';

it('labels known kinds and quotes the others', () => {
  expect(kindLabel('toolCallRequest')).toBe('Tool call');
  expect(kindLabel('Tool call')).toEqual({ value: 'Tool call' });
  expect(kindLabel('constructor')).toEqual({ value: 'constructor' });
});

it('lists streams', () => {
  expect(streamsText(['guardian', 'agent', 'ocsf'])).toBe('Guardian, agent and OCSF streams');
  expect(streamsText(['ocsf'])).toBe('OCSF stream');
});
