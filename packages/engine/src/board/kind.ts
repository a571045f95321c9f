import type { Analyzed, GameKind } from '../core/kind.ts';
import type { BoardResult } from '../schema.ts';
import { analyzeBoard, analyzeBoardSharing, type JudgedAnalysis } from './analysis/analyze.ts';
import { headline, overview, summarizeBoard } from './describe.ts';
import { isBoard, readBoardFile, type BoardFile } from './files/read/read.ts';
import { DOCUMENT } from './files/read/settings.ts';
import { BOARD_FORMS, writeBoard, type BoardForm } from './files/write/write.ts';

function judged({ about }: BoardFile, analysis: JudgedAnalysis | undefined): Analyzed {
  if (!analysis) return { about };
  return { about, body: { kind: 'board', status: 'ok', ...analysis } };
}

export const boardKind: GameKind<BoardResult> = {
  name: 'board',
  schema: {
    description: 'A race board, with its rules and the targets that it should meet.',
    ...DOCUMENT.schema,
  },
  forms: BOARD_FORMS,
  recognises: isBoard,
  analyze(source, flags, diagnostics) {
    const file = readBoardFile(source, flags, diagnostics);
    return judged(file, file.design && analyzeBoard(file.design, diagnostics));
  },
  async analyzeWithExecutor(source, flags, diagnostics, share) {
    const file = readBoardFile(source, flags, diagnostics);
    return judged(file, file.design && (await analyzeBoardSharing(file.design, diagnostics, share)));
  },
  convert(source, form: BoardForm, flags, diagnostics) {
    const { about, design } = readBoardFile(source, flags, diagnostics);
    return design && writeBoard({ ...about, ...design }, form);
  },
  headline,
  overview,
  summarize: (result) => ({ board: summarizeBoard(result) }),
};
