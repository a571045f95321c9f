import type { CompiledBoard } from '../../play/compile.ts';
import { findReach } from '../../play/reach.ts';
import type { Finding } from '../schema.ts';
import { longTail, longWait } from './dragging.ts';
import { cannotFinish, outlastsCap, trappedForEver } from './endless.ts';
import type { Known } from './facts.ts';
import { rareJumps } from './rare-jumps.ts';
import { seatEdge } from './seat-edge.ts';

const CHECKS = [trappedForEver, outlastsCap, seatEdge, longTail, longWait, rareJumps];

/** What a designer should know about the board, the gravest first. */
export function listFindings(table: CompiledBoard, known: Known): Finding[] {
  const facts = { ...known, table, reach: findReach(table) };
  // Where nobody can win, everything else is a symptom of that.
  const fatal = cannotFinish(facts);
  if (fatal) return [fatal];
  return CHECKS.flatMap((check) => check(facts) ?? []).sort(
    (a, b) => Number(b.severity === 'problem') - Number(a.severity === 'problem'),
  );
}
