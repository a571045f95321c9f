// How well a board meets a brief, as numbers that a search can lower.
import type { Target } from '../../core/targets/target.ts';
import { listRangeFindings } from '../analysis/findings/findings.ts';
import { DEFAULT_TARGET, isJudged, withDefaultTarget } from '../analysis/metrics.ts';
import type { Figures, Finding } from '../analysis/schema.ts';
import type { Board } from '../model/board.ts';
import { needsExperience, type BoardMetric, type Design } from '../model/design.ts';
import { listPlacements } from '../model/placements.ts';
import { compile } from '../play/compile.ts';
import { findReach } from '../play/reach.ts';
import { Evaluator, EXPERIENCE_MARGIN, type Evaluation, type Precision } from './evaluator.ts';
import { isEndless, listWarnings } from './faults.ts';
import { narrow, removeScale, targetLoss } from './loss.ts';
import { SearchRecord } from './obstacles.ts';

export interface Score {
  /** 0 if the board meets its targets, with room for the luck of a later sample. */
  loss: number;
  /** Whether a finer evaluation might find no loss. */
  mayPass: boolean;
  /** The loss against the middle half of each target that has two limits. */
  offCentre: number;
  /** The loss against the other targets, once each is made a little stricter. */
  nearLimit: number;
  /** For the most players. Missing where a piece can be stuck for ever. */
  figures?: Figures;
  /** A coarse evaluation looks for none. */
  findings: Finding[];
}

/** A board on which a piece can be stuck for ever misses by more than any other. */
const STUCK = 1000;

/** Any deadlock fails the default target, so making one rarer is not enough. This is for each waiting square too many. */
const DEADLOCK = 0.5;

export class Scorer {
  readonly evaluator: Evaluator;
  readonly record: SearchRecord;
  readonly #design: Design;
  readonly #targets: Target<BoardMetric>[];
  readonly #ranges: Target<BoardMetric>[];
  readonly #loneLimits: Target<BoardMetric>[];
  readonly #warnings: ReadonlySet<string>;
  /** If not, `isSound` rejects new ones, and no score need look for them. */
  readonly #hadDeadEnds: boolean;

  /** Other boards are held against the design's own. */
  constructor(design: Design) {
    this.#design = design;
    this.evaluator = new Evaluator(design);
    this.record = new SearchRecord(design);
    this.#targets = withDefaultTarget(design.targets);
    const isRange = ({ min, max }: Target): boolean => min !== undefined && max !== undefined;
    this.#ranges = design.targets.filter(isRange).map(narrow);
    this.#loneLimits = design.targets.filter((target) => !isRange(target)).map(narrow);
    this.#warnings = new Set(listWarnings(design.board));
    this.#hadDeadEnds = this.#measureStuckLoss(design.board) > 0;
  }

  isPlayable(board: Board): boolean {
    if (board.effects ?? board.decks) this.evaluator.walk(compile(board), 2);
    return !isEndless(board);
  }

  /** Whether a playable board is free of any warning that the first had not. */
  isSound(board: Board): boolean {
    this.evaluator.walk(compile(board), 3);
    return listWarnings(board).every((warning) => this.#warnings.has(warning));
  }

  score(board: Board, precision: Precision): Score {
    const stuck = this.#hadDeadEnds ? this.#measureStuckLoss(board) : 0;
    if (stuck > 0) return { loss: stuck, mayPass: false, offCentre: 0, nearLimit: 0, findings: [] };
    const range = this.evaluator.measure(board, precision);
    this.record.addBoard(range.map(({ figures }) => figures));
    const deadlock = this.#targets.includes(DEFAULT_TARGET) ? DEADLOCK * countSurplusWaits(board, range) : 0;
    if (precision !== 'coarse') this.evaluator.walk(range[0].compiled, range.length);
    return {
      loss: deadlock + this.#sumLosses(this.#targets, range, (margin) => margin),
      mayPass: deadlock + this.#sumLosses(this.#targets, range, (margin, error) => margin - error) === 0,
      offCentre: this.#sumLosses(this.#ranges, range, (_, error) => error),
      nearLimit: this.#sumLosses(this.#loneLimits, range, () => 0),
      figures: range[range.length - 1].figures,
      findings: precision === 'coarse' ? [] : listRangeFindings({ ...this.#design, board }, range),
    };
  }

  /** Over each of these targets at every count. `chooseMargin` hears the usual margin, and one standard error. */
  #sumLosses(
    targets: readonly Target<BoardMetric>[],
    range: readonly Evaluation[],
    chooseMargin: (margin: number, error: number) => number,
  ): number {
    let sum = 0;
    for (const evaluation of range) {
      const { figures, experience } = evaluation;
      for (const target of targets) {
        if (!isJudged(target.metric, figures.players, range.length)) continue;
        const [margin, games] = needsExperience([target])
          ? [EXPERIENCE_MARGIN, experience?.games]
          : [evaluation.margin, figures.games];
        const unscaled = removeScale(target, figures.players, this.#design.brief);
        sum += targetLoss(unscaled, evaluation, chooseMargin(margin, games ? 1 / Math.sqrt(games) : 0));
      }
    }
    return sum;
  }

  /** Penalises each unreachable square and each dead end, so that a partial fix scores better. */
  #measureStuckLoss(board: Board): number {
    const compiled = compile(board);
    this.evaluator.walk(compiled);
    const { deadEnds, unreachable } = findReach(compiled);
    return deadEnds.length > 0 ? STUCK * (1 + unreachable.length) + deadEnds.length : 0;
  }
}

/** A deadlock takes a waiting square for each player. Gives how many must go for there to be too few. */
function countSurplusWaits(board: Board, range: readonly Evaluation[]): number {
  const fewest = range.find(
    ({ compiled, figures }) => compiled.traits.canDeadlock && figures.unfinishedRate.value > 0,
  );
  if (!fewest) return 0;
  const waits = listPlacements(board).filter(({ type }) => type === 'wait');
  return Math.max(0, waits.length - fewest.figures.players + 1);
}
