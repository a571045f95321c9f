// Every kind of 95% interval, against exact answers. Shares and percentiles are summed over the binomial
// distribution; the rest are counted over seeded samples, whose own noise the thresholds allow for.
import { describe, expect, test } from 'vitest';
import { boardOf, vectors } from '../../../test/boards.ts';
import { analysed } from '../../../test/tournament-plans.ts';
import { measureExperience } from '../../board/analysis/experience.ts';
import { exactFigures, sampledFigures } from '../../board/analysis/figures.ts';
import { DEFAULT_BRIEF, scoreBoard } from '../../board/compare/ranking.ts';
import { OUTCOME_METRICS } from '../../board/model/design.ts';
import { compile } from '../../board/play/compile.ts';
import { tallyWithSimdKernel } from '../../board/simulate/simd-kernel.ts';
import { toSample } from '../../board/simulate/sample.ts';
import { solve, WORK } from '../../board/solve/solve.ts';
import { Random } from '../random.ts';
import { difference } from './estimate.ts';
import { binomialRange, shareInterval } from './intervals.ts';

const SIZES = [50, 100, 300, 1000];

const covers = ({ interval: [low, high] }, truth) => low <= truth + 1e-9 && truth - 1e-9 <= high;

/** `trial` gives an [estimate, truth] for each name. Each may cover 3 standard errors under 95%, and no less. */
function expectCoverage(runs, trial) {
  const hits = {};
  for (let seed = 0; seed < runs; seed++) {
    for (const [name, [estimate, truth]] of Object.entries<[never, number]>(trial(seed))) {
      hits[name] = (hits[name] ?? 0) + Number(covers(estimate, truth));
    }
  }
  const least = 0.95 - 3 * Math.sqrt((0.95 * 0.05) / runs);
  const shares = Object.entries<number>(hits).map(([name, count]) => ({ name, share: count / runs }));
  expect(shares.filter(({ share }) => share < least)).toEqual([]);
}

function binomial(trials, chance) {
  let log = trials * Math.log1p(-chance);
  return Array.from({ length: trials + 1 }, (_, hits) => {
    const probability = Math.exp(log);
    log += Math.log((((trials - hits) / (hits + 1)) * chance) / (1 - chance));
    return probability;
  });
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

describe.each(SIZES)('from %i trials', (trials) => {
  test('a share is covered however rare it is', () => {
    const intervals = Array.from({ length: trials + 1 }, (_, hits) => shareInterval(hits, trials));
    const chances = Array.from({ length: 300 }, (_, step) => 0.5 * 0.97 ** step).flatMap((p) => [p, 1 - p]);
    const coverage = chances.map((chance) =>
      sum(binomial(trials, chance).filter((_, hits) => covers({ interval: intervals[hits] }, chance))),
    );
    // Counts are whole, so coverage swings about its mean.
    expect(Math.min(...coverage)).toBeGreaterThan(0.925);
    expect(sum(coverage) / coverage.length).toBeGreaterThan(0.95);
  });

  test.each([0.5, 0.9, 0.99])('the ranks round quantile %d miss by at most 1 in 40 each way', (chance) => {
    const [fewest, most] = binomialRange(trials, chance);
    const chances = binomial(trials, chance);
    expect(sum(chances.slice(0, fewest))).toBeLessThanOrEqual(0.025);
    expect(sum(chances.slice(most + 1))).toBeLessThanOrEqual(0.025);
    expect(sum(chances.slice(0, fewest + 1))).toBeGreaterThan(0.025);
    expect(sum(chances.slice(most))).toBeGreaterThan(0.025);
  });
});

/** A board's exact figures, and a way to sample it. */
function prepare(document, maxRounds = 30_000) {
  const table = compile(boardOf(document));
  const truth = exactFigures(solve(table, { maxRounds, maxWork: WORK.auto }).exact);
  const play = (games, seed, purpose = 'coverage') =>
    toSample(tallyWithSimdKernel(table, Random.stream(seed, purpose, games), games, maxRounds), {
      seed,
      maxRounds,
    });
  return { truth, play };
}

const CLASSIC = vectors('exact')[0].board;
/** Nearly geometric: the skewness of its length is 2. */
const SNAKE_PIT = { squares: 12, players: 1, jumps: { 9: 1, 10: 1, 11: 1 } };
const RACE = { squares: 20, players: 4, jumps: { 17: 3 }, rules: { capture: 'none' } };

describe.each([
  ['the classic board', { ...CLASSIC, players: 2 }, 30_000],
  ['a board with a long tail', SNAKE_PIT, 30_000],
  ['a race of four with a tight round cap', RACE, 8],
  ['a race that seldom meets its round cap', { ...RACE, players: 2 }, 35],
])('%s', (_, document, maxRounds) => {
  const { truth, play } = prepare(document, maxRounds);
  const score = (figures) => scoreBoard({ ...figures, ...KNOWN_PLAY }, DEFAULT_BRIEF).total;
  const KNOWN_PLAY = {
    comebackRate: { value: 0.2, interval: null },
    longestWait: { value: 3, interval: null },
  };
  const metrics = OUTCOME_METRICS.filter((metric) => truth.players > 1 || metric !== 'seatEdge');

  test.each(SIZES)('has its figures, their differences and its score covered by %i games', (games) => {
    let previous = sampledFigures(play(games, 0, 'other'));
    expectCoverage(games > 100 ? 300 : 1000, (seed) => {
      const sample = play(games, seed);
      const [figures, other] = [sampledFigures(sample), previous];
      previous = figures;
      const share = truth.seatShares[0].value;
      return {
        ...Object.fromEntries(
          metrics.flatMap((metric) => [
            [metric, [figures[metric], truth[metric].value]],
            [`change in ${metric}`, [difference(figures[metric], other[metric]), 0]],
          ]),
        ),
        seatShare: [figures.seatShares[0], share],
        winRate: [{ interval: sample.seats[0].winRateInterval }, share * (1 - truth.unfinishedRate.value)],
        score: [score(figures), score(truth).value],
      };
    });
  });
});

test('a mean of 50 games falls short of the truth about as seldom as it overshoots', () => {
  // Student's interval alone falls short in 6% of these, which would pass a target that the board misses.
  const { truth, play } = prepare(SNAKE_PIT);
  const highs = Array.from(
    { length: 2000 },
    (_, seed) => sampledFigures(play(50, seed)).meanRounds.interval[1],
  );
  expect(highs.filter((high) => high < truth.meanRounds.value).length / highs.length).toBeLessThan(0.045);
});

test.each(SIZES)("a slide's worth is covered by %i games with it and without", (games) => {
  const [whole, less] = [SNAKE_PIT, { ...SNAKE_PIT, jumps: { 9: 1, 10: 1 } }].map((each) => prepare(each));
  const worth = whole.truth.meanRounds.value - less.truth.meanRounds.value;
  expectCoverage(games > 100 ? 300 : 1000, (seed) => {
    const without = sampledFigures(less.play(games, seed, 'without')).meanRounds;
    return {
      sampled: [difference(sampledFigures(whole.play(games, seed)).meanRounds, without), worth],
      solved: [difference(whole.truth.meanRounds, without), worth],
    };
  });
});

test.each(SIZES)('counts of common and of rare events are covered by %i games', (maxGames) => {
  // From square 1, a 1 slides back, a 2 climbs to the finish, and a 5 wins: 49 slides a game in 51, and 1 ladder in 51.
  const dice = [...new Array(49).fill(1), 2, ...new Array(50).fill(5)];
  const table = compile(boardOf({ squares: 6, players: 1, jumps: { 2: 1, 3: 6 }, rules: { dice } }));
  expectCoverage(maxGames > 100 ? 150 : 600, (seed) => {
    const { perGame } = measureExperience(table, { seed, maxGames, maxRounds: 999, maxRolls: 1e6 });
    return { slides: [perGame.slides, 49 / 51], ladders: [perGame.ladders, 1 / 51] };
  });
});

test.each(SIZES)('the comeback rate is covered by %i games', (maxGames) => {
  // Five steps of 1 or 2 always finish, so 32 walks for each seat are every game that there is.
  const walks = Array.from({ length: 32 }, (_, bits) =>
    [0, 1, 2, 3, 4, 5].map(
      (round) => round + sum([0, 1, 2, 3, 4].slice(0, round).map((at) => (bits >> at) & 1)),
    ),
  );
  const comebacks = walks.flatMap((first) =>
    walks.flatMap((second) => {
      const ends = [first, second].map((walk) => walk.findIndex((steps) => steps >= 5));
      const half = Math.floor(Math.min(...ends) / 2);
      return first[half] === second[half] ? [] : Number(first[half] < second[half] === ends[0] <= ends[1]);
    }),
  );
  const rules = { dice: 'd2', finish: 'overshoot', capture: 'none' };
  const table = compile(boardOf({ squares: 6, players: 2, rules }));
  expectCoverage(maxGames > 100 ? 150 : 600, (seed) => {
    const { comebackRate } = measureExperience(table, { seed, maxGames, maxRounds: 9, maxRolls: 1e6 });
    return { comebacks: [comebackRate, sum(comebacks) / comebacks.length] };
  });
});

test.each(SIZES)("a tournament's chances are covered by %i tournaments", (games) => {
  const ratings = [2100, 1900, 1300];
  const beats = (a, b) => 1 / (1 + 10 ** ((ratings[b] - ratings[a]) / 400));
  // Of three, the title goes to whoever wins both games, and a circle of wins shares it.
  const outright = [0, 1, 2].map((each) => beats(each, (each + 1) % 3) * beats(each, (each + 2) % 3));
  const titles = outright.map((chance) => chance + (1 - sum(outright)) / 3);
  expectCoverage(games > 100 ? 150 : 400, (seed) => {
    const { forecast, formats } = analysed('berger', ratings, { games, seed });
    const five = analysed('knockout', 5, { games, seed }).formats[0].figures;
    return {
      favourite: [{ interval: forecast[0].titleRateInterval }, titles[0]],
      outsider: [{ interval: forecast[2].titleRateInterval }, titles[2]],
      format: [formats.find(({ format }) => format === 'berger').figures.favouriteTitleRate, titles[0]],
      // The first bye of five is among three in the next round, of whom one has a bye.
      severalByes: [five.severalByesRate, 1 / 3],
    };
  });
});
