import type { GameKind } from '../kind.ts';
import { analyzeBoard } from './analysis.ts';
import { judgeBoard } from './metrics.ts';
import { isBoard, readBoardFile } from './read/read.ts';

export const boardKind: GameKind = {
  name: 'board',
  recognises: isBoard,
  analyze(source, flags, diagnostics) {
    const { about, design } = readBoardFile(source, flags, diagnostics);
    const analysis = design && analyzeBoard(design, diagnostics);
    if (!analysis) return { about };
    const targets = judgeBoard(design.targets, analysis.figures);
    return { about, body: { kind: 'board', status: 'ok', ...analysis, targets } };
  },
};
