import type { GameKind } from '../kind.ts';
import type { BoardResult } from '../schema.ts';
import { analyzeBoard } from './analysis.ts';
import { headline } from './headline.ts';
import { judgeBoard } from './metrics.ts';
import { overview } from './overview.ts';
import { isBoard, readBoardFile } from './read/read.ts';
import { DOCUMENT } from './read/settings.ts';
import { summarizeBoard } from './summary.ts';
import { BOARD_FORMS, writeBoard, type BoardForm } from './write/write.ts';

export const boardKind: GameKind<BoardResult> = {
  name: 'board',
  schema: {
    description: 'A race board, with its rules and the targets that it should meet.',
    ...DOCUMENT.schema,
  },
  forms: BOARD_FORMS,
  recognises: isBoard,
  analyze(source, flags, diagnostics) {
    const { about, design } = readBoardFile(source, flags, diagnostics);
    const analysis = design && analyzeBoard(design, diagnostics);
    if (!analysis) return { about };
    const targets = judgeBoard(design.targets, analysis.figures);
    return { about, body: { kind: 'board', status: 'ok', ...analysis, targets } };
  },
  convert(source, form: BoardForm, flags, diagnostics) {
    const { about, design } = readBoardFile(source, flags, diagnostics);
    return design && writeBoard({ ...about, ...design }, form);
  },
  headline,
  overview,
  summarize: (result) => ({ board: summarizeBoard(result) }),
};
