// The marks beside statements and verdicts, for pages that are rendered ahead and those that a script draws.
import type { Verdict } from '@boardwright/engine';
import type { JSX } from 'preact';
import { VERDICT_WORDS, type Tone } from './targets.ts';

const STROKES: Record<Tone, string> = {
  good: 'M7 12.5l3.5 3.5L17 8.5',
  caution: 'M12 6.5v7M12 17.3v.2',
  bad: 'M8 8l8 8M16 8l-8 8',
  neutral: 'M7.5 12h9',
};

/** With no `label` it is decoration, beside words that say the same. */
export function ToneMark({ tone, label }: { tone: Tone; label?: string }): JSX.Element {
  const role = label ? ({ role: 'img', 'aria-label': label } as const) : { 'aria-hidden': true };
  return (
    <svg class={`tone-mark ${tone}`} viewBox="0 0 24 24" {...role}>
      <circle cx="12" cy="12" r="12" />
      <path d={STROKES[tone]} />
    </svg>
  );
}

export interface VerdictProps {
  verdict: Verdict['verdict'];
  /** Stands in place of the verdict's own word. */
  text?: string;
}

export function VerdictMark({ verdict, text }: VerdictProps): JSX.Element {
  const { tone, word } = VERDICT_WORDS[verdict];
  return (
    <span class="verdict-word">
      <ToneMark tone={tone} label={text && word} />
      {text ?? word}
    </span>
  );
}
