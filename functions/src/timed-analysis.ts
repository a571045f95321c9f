import { runInNewContext } from 'node:vm';
import type { Analyze } from '@boardwright/pipeline';
import { analyze } from '@boardwright/pipeline/built';
import { logMetric } from './log.ts';

/** Half as much again as the slowest analysis, and short of the function's timeout. */
const LIMIT_MS = Number(process.env.BOARDWRIGHT_ANALYSIS_TIMEOUT_MS) || 30_000;

/** The engine, stopped while there is still time to publish the failure. */
export const analyzeWithTimeout: Analyze = (bytes, options) => {
  const started = performance.now();
  try {
    // The engine never yields to a timer, and this is Node's one way to interrupt such code in place.
    return runInNewContext('run()', { run: () => analyze(bytes, options) }, { timeout: LIMIT_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Error(`the analysis was stopped after ${LIMIT_MS / 1000} seconds`, { cause: error });
  } finally {
    logMetric('AnalysisSeconds', Math.round(performance.now() - started) / 1000, { key: options.key });
  }
};
