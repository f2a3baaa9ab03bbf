import { hash } from 'node:crypto';
import { type Given, type Opened, opened, type Shape, written } from '@acs/frameworks';
import type { Message } from './messages.ts';

/** Content, opened. */
export interface Text extends Opened {
  /** Equal for the same values, whatever their order and keys: frameworks spell one message in several ways. */
  readonly gist: string;
}

function textOf(content: Opened): Text {
  let gist: string | undefined;
  return {
    ...content,
    get gist(): string {
      gist ??= hash('sha256', JSON.stringify(content.leaves.map(({ text }) => text.trim()).sort()), 'base64');
      return gist;
    },
  };
}

export const givenText = (given: Given, shape: Shape): Text => textOf(opened(written(given), shape));

const texts = new WeakMap<Message, Text>();

/** Opened once, however often the history repeats it. */
export function messageText(message: Message): Text {
  const text = texts.get(message) ?? textOf(opened(message, { of: message.speaker === 'tool' ? 'result' : 'message' }));
  texts.set(message, text);
  return text;
}

export const isEmpty = ({ leaves, isPartial, hasBinary }: Opened): boolean =>
  leaves.length === 0 && !isPartial && !hasBinary;
