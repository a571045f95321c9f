// Tells an organiser which pairings moved, and what to write to have them back.
import { formatInteger, pluralize } from '../core/prose.ts';
import type { Forfeit, ListEntry, MoveCause, NamedEntries, PairingMove } from './moved.ts';
import { formatEntry, formatLeaver, formatNamed } from './roster.ts';

const MOST_IN_A_SENTENCE = 4;

export function describeMovedPairings({ pairings, count, isNewDraw }: PairingMove): string {
  if (isNewDraw) return `A new draw, before any result, changed ${pluralize(count, 'pairing')}.`;
  const shown = pairings
    .slice(0, MOST_IN_A_SENTENCE)
    .map(({ round, board, was }) => `${was.join(' v ')} (round ${round}, board ${board})`);
  const rest = count > shown.length ? [`and ${formatInteger(count - shown.length)} more`] : [];
  return `${pluralize(count, 'pairing')} moved: ${[...shown, ...rest].join('; ')}.`;
}

/** As the file would have each. */
function writeEntries({ names, entries }: NamedEntries, changed?: Partial<ListEntry>): string[] {
  return names.map((name, index) => formatEntry({ name, ...entries?.[index], ...changed }));
}

function writeForfeit(game: Forfeit): string {
  const who =
    'both' in game
      ? `forfeit: ${JSON.stringify(game.both)}`
      : `winner: ${JSON.stringify(game.winner)}, loser: ${JSON.stringify(game.loser)}, forfeit: true`;
  return `{ ${who}, round: ${game.round} }`;
}

/** What was done, and how to have the pairings back. `code` is to be written in the file. */
export function describeRemedy(cause: MoveCause): { text: string; code?: string } {
  if (cause.type === 'order')
    return {
      text: `The entrants were put in another order. Put it back${cause.was ? `: ${formatNamed(cause.was)}` : ''}.`,
    };
  if (cause.type === 'setting') return { text: 'A setting was changed. Put it back:', code: cause.was };
  const who = formatNamed(cause);
  const were = `${who} ${cause.count === 1 ? 'was' : 'were'}`;
  switch (cause.type) {
    case 'added':
      return cause.joins === null
        ? {
            text: `${were} added, and the bracket had too few byes left to fit them in. Take them out again.`,
          }
        : {
            text: `${were} added to the draw. ${cause.takesBye ? 'A late entrant plays a seed who has a bye, whose round 2 game must then wait. ' : ''}Enter ${cause.count === 1 ? 'them' : 'each'} as late instead, at the end of the list${cause.count === 1 ? '' : ', as in'}:`,
            code: writeEntries(cause, { joins: cause.joins })[0],
          };
    case 'afterEnd':
      return { text: `${were} added when the tournament was over. Take them out again.` };
    case 'backdated':
      return {
        text: `${were} entered for a round that is over. Give them the round in play:`,
        code: `joins: ${cause.joins}`,
      };
    case 'inserted':
      return { text: `${were} listed above an earlier late entrant. Move them to the end of the list.` };
    case 'tookBye':
      return {
        text: `${were} given the place of a bye, so that seed must now win in round 1 first. That is right if they came after the draw. If not, take them out again.`,
      };
    case 'madeLate':
      return {
        text: `${were} given “joins”, so the draw is now made without them. That is right if they came after the draw. If not, remove it.`,
      };
    case 'returned':
      return {
        text: `${were} brought back after a round was drawn without them. Restore the earlier version, or name them under “withdrawn” again and enter no forfeit.`,
      };
    case 'removed': {
      const written = writeEntries(cause);
      const leavers = cause.names.map((name, index) => formatLeaver(name, cause.entries?.[index].bye));
      const places = cause.entries?.map(({ place }, index) => `${written[index]} as number ${place}`);
      return {
        text: `${were} removed. Put them back in the list${places ? ` (${places.join('; ')})` : ' where they were'}, with any results. Then name them under “withdrawn”, after any others:`,
        code: `withdrawn: [${leavers.join(', ')}]`,
      };
    }
    case 'ratings':
      return {
        text: `${were} given another rating, and ratings seed the draw. Put the old one back${cause.entries ? ':' : '.'}`,
        code: cause.entries && writeEntries(cause).join(', '),
      };
    case 'joins':
      return {
        text: `${were} moved to another first round. Put their “joins” back as it was${cause.entries ? ':' : '.'}`,
        code: cause.entries && writeEntries(cause).join(', '),
      };
    case 'unforfeited':
      return {
        text: `${who} left with a game still to play. Enter each forfeit as a result of its own:`,
        code: cause.games?.map(writeForfeit).join(', ') ?? 'forfeit: true',
      };
  }
}
