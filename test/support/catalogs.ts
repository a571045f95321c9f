import { tabulateCounts } from '../../packages/engine/src/board/summary.ts';

/** A catalog of made-up boards, as varied in names and figures as a studio's would be. The same every time. */
export function madeUpCatalog(count: number) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)];
  const exact = (value: number) => ({ value: Number(value.toPrecision(6)), interval: null });
  const sampled = (value: number, margin: number, decimals: number) => {
    const [low, middle, high] = [value - margin, value, value + margin].map((end) =>
      Number(Math.max(0, end).toFixed(decimals)),
    );
    return { value: middle, interval: [low, high] as [number, number] };
  };
  const syllables =
    'ar bel cor dun el fen gal hol is jor kel lum mor nes or pen quil ros sel tam ul ver wyn zor'.split(' ');
  const places = 'race trail harbour climb maze dash voyage garden tower crossing caverns market'.split(' ');

  const reports = Array.from({ length: count }, (_, index) => {
    const word = pick(syllables) + pick(syllables) + pick(syllables);
    const place = pick(places);
    const id = `${pick(['', 'drafts/', 'spring/', 'family/'])}${word}-${place}-${index}.${pick(['yaml', 'json', 'csv', 'txt'])}`;
    const players = pick([2, 2, 3, 4, 4, 5, 6]);
    const mean = 5 * 40 ** ((random() + random()) / 2);
    const edge = (0.4 * random() ** 3) / players;
    const stuck = random() < 0.05;
    const solved = players < 4;
    const percentile = (rounds: number) => (solved ? exact(Math.round(rounds)) : sampled(rounds, 0.3, 0));
    const waits = random() < 0.3 ? 0 : 0.5 * random() ** 2;
    const minPlayers = players > 2 && random() < 0.5 ? 2 : undefined;
    // Pieces capture each other on half of the boards, which are then sampled at all but the fewest players.
    const captures = random() < 0.5;
    const share = (value: number, games: number) =>
      sampled(value, 1.96 * Math.sqrt((value * (1 - value) + 1 / games) / games), 6);
    const measureCount = (count: number) => {
      const isJudged = count >= (minPlayers ?? players) && count <= players;
      const [games, watched] = isJudged ? [200_000, 10_000] : [2e6 / (mean * count), 2e5 / (mean * count)];
      const isSolved = !captures || count < 3;
      const rounds = mean * (count / players) ** (captures ? 0.1 : -0.3) * (0.95 + 0.1 * random());
      const p90 = Math.round(rounds * (1.4 + 0.3 * random()));
      const advantage = count > 1 ? edge * count * (0.8 + 0.4 * random()) : 0;
      return {
        players: count,
        meanRounds: isSolved ? exact(rounds) : sampled(rounds, rounds / Math.sqrt(games), 6),
        p90Rounds: isSolved ? exact(p90) : sampled(p90, Math.round(random()), 0),
        seatAdvantage: isSolved ? exact(advantage) : sampled(advantage, 2 * Math.sqrt(count / games), 6),
        unfinishedRate: isSolved ? exact(stuck ? random() / 3 : 0) : sampled(0, 3.7 / games, 6),
        standardWaitRate: waits > 0 ? share(waits * (0.5 + random()), watched) : sampled(0, 0, 0),
        comebackRate: count > 1 ? share((0.3 + 0.6 * random()) / count, watched) : null,
      };
    };
    const board = {
      squares: 20 + Math.round(mean * (1 + 3 * random())),
      players,
      preset: pick(['classic', 'extended'] as const),
      minRounds: Math.ceil(mean * (0.2 + 0.2 * random())),
      maxRounds: Math.ceil(mean * (2 + 3 * random())),
      games: solved ? null : 200_000,
      meanRounds: solved ? exact(mean) : sampled(mean, mean / 400, 2),
      medianRounds: percentile(mean * (0.8 + 0.2 * random())),
      p90Rounds: percentile(mean * (1.3 + 0.6 * random())),
      seatEdge: solved ? exact(edge) : sampled(edge, 0.002, 4),
      unfinishedRate: solved ? exact(stuck ? random() / 3 : 0) : sampled(0, 0.000019, 6),
      comebackRate: sampled((0.3 + 0.6 * random()) / players, 0.008, 3),
      longestWait: sampled(14 * random() ** 2, 0.1 * random(), 3),
      targets: stuck ? ('fail' as const) : ('pass' as const),
      problems: stuck ? 1 : 0,
      ...(minPlayers && { minPlayers }),
      secondsPerTurn: pick([10, 10, 10, 12]),
      setsTargets: random() < 0.5,
      standardWaitRate: share(waits, 10_000),
      ...(random() < 0.07 && { eventsPerTurn: Number((0.02 * random()).toPrecision(2)) }),
      otherCounts: tabulateCounts([1, 2, 3, 4, 5, 6].filter((count) => count !== players).map(measureCount)),
    };
    const name = `${word[0].toUpperCase()}${word.slice(1)} ${place}`;
    return { id, key: id, name, kind: 'board' as const, status: 'ok' as const, board };
  });
  return { reports };
}
