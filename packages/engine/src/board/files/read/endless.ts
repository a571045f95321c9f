// Refuses a board on which a travel or a turn could never end, by playing every one.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { formatInteger, formatRanges } from '../../../core/prose.ts';
import { LIMITS } from '../../model/limits.ts';
import type { CompiledBoard } from '../../play/compile.ts';
import { SoloGraph } from '../../play/solo-graph.ts';
import { OVER } from '../../play/state.ts';
import { chooseAction, ENDLESS, NEEDS_CARD, travel, UNDRAWN } from '../../play/travel.ts';
import type { Layout } from './layout.ts';

function mayTravelForEver({ chances, traits }: CompiledBoard): boolean {
  return chances.length > 1 || traits.effects.has('repeat');
}

/** If not, no change to its jumps and marks can make it so. */
export function mayBeEndless(board: CompiledBoard): boolean {
  return mayTravelForEver(board) || board.traits.hasAgain;
}

/** `deckLine` is blamed where no square is. */
export function refuseEndless(
  board: CompiledBoard,
  layout: Layout,
  deckLine: number | undefined,
  diagnostics: Diagnostics,
): void {
  if (mayTravelForEver(board)) refuseEndlessTravel(board, layout, deckLine, diagnostics);
  if (board.traits.hasAgain && diagnostics.errorCount === 0)
    refuseEndlessTurn(board, layout, deckLine, diagnostics);
}

function refuseEndlessTravel(
  board: CompiledBoard,
  layout: Layout,
  deckLine: number | undefined,
  diagnostics: Diagnostics,
): void {
  const { labels, name } = board.chances[board.turnChance];
  let [travels, landings] = [0, 0];
  const recent: number[] = [];
  const follow = (from: number, outcome: number, card: number): number => {
    travels++;
    return travel(board, 0, from, chooseAction(board, from, outcome), card, (type, _seat, _from, to) => {
      if (type === 'land' || type === 'jump') recent[landings++ % 12] = to;
    });
  };

  for (let from = board.rules.start; from < board.squares; from++) {
    for (let outcome = 0; outcome < labels.length; outcome++) {
      let end = follow(from, outcome, UNDRAWN);
      const cards = end <= NEEDS_CARD ? board.chances[NEEDS_CARD - end].labels : [];
      let card = 0;
      for (; card < cards.length && landings <= LIMITS.travels.landings; card++)
        if ((end = follow(from, outcome, card)) === ENDLESS) break;
      if (end === ENDLESS) {
        const squares = [...new Set(recent)].sort((a, b) => a - b);
        const cause = `${name ? `the card "${labels[outcome]}"` : `a roll of ${labels[outcome]}`} from ${from}${cards[card] ? `, and then the card "${cards[card]}",` : ''}`;
        const line = squares
          .map((square) => layout.move.get(square))
          .find((move) => move?.type === 'repeat')?.line;
        return diagnostics.error(
          'endless-travel',
          `${cause} would go round squares ${formatRanges(squares)} for ever; move or remove one of their effects`,
          line,
        );
      }
      if (travels > LIMITS.travels.count || landings > LIMITS.travels.landings) {
        const message = `the squares, rolls and cards combine into more than ${formatInteger(LIMITS.travels.count)} moves or ${formatInteger(LIMITS.travels.landings)} landings; use fewer kinds of card, or fewer squares that draw or repeat`;
        return diagnostics.error('beyond-limit', message, deckLine);
      }
    }
  }
}

function refuseEndlessTurn(
  board: CompiledBoard,
  layout: Layout,
  deckLine: number | undefined,
  diagnostics: Diagnostics,
): void {
  // A cancelled turn ends as a forfeited one does, but has no edge in the graph.
  const rules = {
    ...board.rules,
    thirdInARow: board.traits.turnHasMemory ? ('forfeit' as const) : board.rules.thirdInARow,
  };
  const lone = { ...board, players: 1, rules, traits: { ...board.traits, turnHasMemory: false } };
  const { next, phases, squares } = new SoloGraph(lone).addEverySquare().exploreAll();
  const sources = next.map((): number[] => []);
  const canEnd = new Set([...phases.keys()].filter((node) => phases[node] <= OVER));
  next.forEach((targets, node) => targets.forEach((target) => sources[target].push(node)));
  for (const node of canEnd) for (const source of sources[node]) canEnd.add(source);
  const stuck = [...new Set(squares.filter((_, node) => !canEnd.has(node)))].sort((a, b) => a - b);
  if (stuck.length === 0) return;
  const line = stuck.map((square) => layout.mark.get(square)).find((mark) => mark?.type === 'again')?.line;
  const message = `from square${stuck.length > 1 ? 's' : ''} ${formatRanges(stuck)} a turn could never end, since whatever happens earns another roll; take "again" off one of the squares or cards`;
  diagnostics.error('endless-turn', message, line ?? deckLine);
}
