import type { Finding } from '../experience/schema.ts';
import { reachOf } from '../reach.ts';
import type { Table } from '../table.ts';
import { longTail, longWait } from './dragging.ts';
import { cannotFinish, outlastsCap, trappedForEver } from './endless.ts';
import type { Known } from './facts.ts';
import { rareJumps } from './rare-jumps.ts';
import { seatEdge } from './seat-edge.ts';

const CHECKS = [trappedForEver, outlastsCap, seatEdge, longTail, longWait, rareJumps];

/** What a designer should know about the board, the gravest first. */
export function findingsOf(table: Table, known: Known): Finding[] {
  const facts = { ...known, table, reach: reachOf(table) };
  // Where nobody can win, everything else is a symptom of that.
  const fatal = cannotFinish(facts);
  if (fatal) return [fatal];
  return CHECKS.flatMap((check) => check(facts) ?? []).sort(
    (a, b) => Number(b.severity === 'problem') - Number(a.severity === 'problem'),
  );
}
