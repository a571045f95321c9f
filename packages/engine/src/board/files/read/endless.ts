// Refuses a board on which a travel or a turn could never end, by playing every one.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { formatInteger, formatRanges } from '../../../core/prose.ts';
import { LIMITS } from '../../model/limits.ts';
import type { CompiledBoard } from '../../play/compile.ts';
import { countRestingStates, SoloGraph } from '../../play/solo-graph.ts';
import { OVER } from '../../play/state.ts';
import { chooseAction, ENDLESS, NEEDS_CARD, travel, UNDRAWN } from '../../play/travel.ts';
import type { Layout } from './layout.ts';

function mayTravelForEver({ chances, traits }: CompiledBoard): boolean {
  return chances.length > 1 || traits.effects.has('repeat');
}

/** If not, `refuseEndless` would find nothing. */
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
  const { hasAgain, diceToldApart } = board.traits;
  const canBeTooLarge = mayTravelForEver(board) || diceToldApart;
  const draws = canBeTooLarge ? refuseEndlessTravel(board, layout, deckLine, diagnostics) : 0;
  if (diagnostics.errorCount > 0) return;
  if (countRestingStates(board) + draws * countRollsInARow(board) > LIMITS.pieceStates) {
    const message = `one piece can be in more than ${formatInteger(LIMITS.pieceStates)} situations, counting its square, the turns that it owes and the roll that made it draw; use fewer squares that draw, or fewer missed turns`;
    const longMiss = [...layout.mark.values()].find(({ type }) => type === 'miss');
    return diagnostics.error('beyond-limit', message, longMiss?.line ?? deckLine);
  }
  if (hasAgain) refuseEndlessTurn(board, layout, deckLine, diagnostics);
}

/** A turn that counts its rolls is in another state at each of the three. */
function countRollsInARow({ rules }: CompiledBoard): number {
  return rules.rollAgainOn !== null && rules.thirdInARow !== 'move' ? 3 : 1;
}

/** Gives the number of travels that draw a card. */
function refuseEndlessTravel(
  board: CompiledBoard,
  layout: Layout,
  deckLine: number | undefined,
  diagnostics: Diagnostics,
): number {
  const { labels, name } = board.chances[board.turnChance];
  let [travels, landings, draws] = [0, 0, 0];
  const rollsInARow = countRollsInARow(board);
  const recent: number[] = [];
  const follow = (from: number, outcome: number, card: number): number => {
    travels += rollsInARow;
    return travel(board, 0, from, chooseAction(board, from, outcome), card, (type, _seat, _from, to) => {
      if (type === 'land' || type === 'jump') recent[landings++ % 12] = to;
    });
  };

  for (let from = board.rules.start; from < board.squares; from++) {
    for (let outcome = 0; outcome < labels.length; outcome++) {
      let end = follow(from, outcome, UNDRAWN);
      const cards = end <= NEEDS_CARD ? board.chances[NEEDS_CARD - end].labels : [];
      if (cards.length > 0) draws++;
      let card = 0;
      for (; card < cards.length && landings <= LIMITS.travels.landings; card++)
        if ((end = follow(from, outcome, card)) === ENDLESS) break;
      if (end === ENDLESS) {
        const squares = [...new Set(recent)].sort((a, b) => a - b);
        const cause = `${name ? `the card "${labels[outcome]}"` : `a roll of ${labels[outcome]}`} from ${from}${cards[card] ? `, and then the card "${cards[card]}",` : ''}`;
        const line = squares
          .map((square) => layout.move.get(square))
          .find((move) => move?.type === 'repeat')?.line;
        diagnostics.error(
          'endless-travel',
          `${cause} would go round squares ${formatRanges(squares)} for ever; move or remove one of their effects`,
          line,
        );
        return draws;
      }
      if (travels > LIMITS.travels.count || landings > LIMITS.travels.landings) {
        const message = `the squares, rolls and cards combine into more than ${formatInteger(LIMITS.travels.count)} moves or ${formatInteger(LIMITS.travels.landings)} landings; use fewer kinds of card or of throw, or fewer squares that draw or repeat`;
        diagnostics.error('beyond-limit', message, deckLine);
        return draws;
      }
    }
  }
  return draws;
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
  const graph = new SoloGraph(lone).addEverySquare();
  const listSources = graph.reverse();
  const { phases, squares } = graph;
  const canEnd = new Set([...phases.keys()].filter((node) => phases[node] <= OVER));
  for (const node of canEnd) for (const source of listSources(node)) canEnd.add(source);
  const stuck = [...new Set(squares.filter((_, node) => !canEnd.has(node)))].sort((a, b) => a - b);
  if (stuck.length === 0) return;
  const line = stuck.map((square) => layout.mark.get(square)).find((mark) => mark?.type === 'again')?.line;
  const message = `from square${stuck.length > 1 ? 's' : ''} ${formatRanges(stuck)} a turn could never end, since whatever happens earns another roll; take "again" off one of the squares or cards`;
  diagnostics.error('endless-turn', message, line ?? deckLine);
}
