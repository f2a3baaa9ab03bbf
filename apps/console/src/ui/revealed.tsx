import { formatCount, plural, type Segment } from '@acs/text';
import type { ReactNode } from 'react';

/** Outlined and in the interface's type: no character from a trace can draw one. */
function Mark({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <span
      data-mark
      title={title}
      className="mx-px rounded-sm border border-ask box-decoration-clone px-0.5 font-normal font-sans text-ask text-xs"
    >
      {children}
    </span>
  );
}

export function MixedScriptMark(): ReactNode {
  return <Mark title="A word here mixes alphabets whose letters look alike">mixed scripts</Mark>;
}

export function HiddenMark(): ReactNode {
  return <Mark title="What is folded holds characters that would not be seen">hidden characters inside</Mark>;
}

function segmentView(segment: Segment, key: number, decodeTags: boolean): ReactNode {
  switch (segment.type) {
    case 'plain':
      return segment.text;
    case 'hidden':
      return (
        <Mark key={key} title="A character that would not be seen">
          {segment.count > 1 ? `${segment.label}×${formatCount(segment.count)}` : segment.label}
        </Mark>
      );
    case 'tags':
      return (
        <Mark key={key} title="Invisible tag characters, which a model can read as text">
          {plural(segment.count, 'tag character')}
          {decodeTags && <span className="font-mono">: {segment.decoded}</span>}
        </Mark>
      );
  }
}

interface RevealedProps {
  readonly segments: readonly Segment[];
  readonly decodeTags?: boolean;
}

export function Revealed({ segments, decodeTags = false }: RevealedProps): ReactNode {
  return segments.map((segment, index) => segmentView(segment, index, decodeTags));
}
