// LifeHistory keeps trails and marks in states 2 to 6. Its odd states are alive.
import type { StateReader } from '../model/rle.ts';
import { HISTORY_SUFFIX } from '../model/rule.ts';
import type { Remarks } from './remarks.ts';

const BOUNDARY = 6;

/** Undefined unless the pattern's rule is such a one. What the reading leaves out goes into `remarks`, once. */
export function readHistoryStates(remarks: Remarks): StateReader | undefined {
  const rules = [remarks.rule?.value, remarks.outerRule];
  if (!rules.some((rule) => HISTORY_SUFFIX.test(rule?.slice(0, 200) ?? ''))) return undefined;
  let [hasMarks, hasBoundary] = [false, false];
  return (state, line) => {
    if (state > BOUNDARY) return undefined;
    if (!hasMarks) {
      const message =
        'the odd states of LifeHistory are read as live cells, and its trails and marks are left out';
      remarks.doubts.push({ severity: 'note', code: 'life-history', message, line });
      hasMarks = true;
    }
    if (state === BOUNDARY && !hasBoundary) {
      const message =
        'grey boundary cells are read as dead ones; in Golly they kill what touches them, so this run may differ';
      remarks.doubts.push({ severity: 'warning', code: 'life-history', message, line });
      hasBoundary = true;
    }
    return state % 2 === 1;
  };
}
