// The search for new boards that meet the brief, and the candidates to pick from.
import { formatEstimate, pluralize, type Board, type GeneratedBoard } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { drawBoard } from '../board/picture/draw.ts';
import { metricUnit } from '../shared/metrics.ts';
import { applyCandidate, describeReplaced, hasSameEffects } from './candidates.ts';
import { focusRefusedField, useConfirmation } from './Fields.tsx';
import { Obstacles } from './Tuner.tsx';
import { BOARDS_AT_A_TIME, useGeneration, type Offer } from './use-generation.ts';
import type { Locks } from './use-locks.ts';
import type { Session } from './use-session.ts';

const OUTDATED =
  'The size, rules, players, targets or layout changed, so the search is withdrawn. Generate again, or undo the change.';

function summarize({ boards, earlier, search }: Offer): string {
  const count = boards.length - earlier;
  const noun = earlier > 0 ? 'more board' : 'board';
  const found = count > 0 ? pluralize(count, noun) : `no ${noun}`;
  if (search.stage === 'searching') return `Drawing boards… ${count} of ${BOARDS_AT_A_TIME} so far.`;
  if (search.stage === 'cancelled') return `Stopped, with ${found} found.`;
  if (search.stage === 'failed') return search.failure;
  if (count === 0) return `Found ${found} that would meet the brief.`;
  return count < BOARDS_AT_A_TIME ? `Found only ${found}, of ${BOARDS_AT_A_TIME} sought.` : `Found ${found}.`;
}

interface CandidateProps {
  number: number;
  found: GeneratedBoard;
  /** The draft's. */
  board: Board;
  onPick(): void;
}

function Candidate({ number, found, board, onPick }: CandidateProps): JSX.Element {
  const isInUse = hasSameEffects(board, found.board);
  // The picture escapes the user's text that it holds.
  const picture = useMemo(
    () => ({ __html: drawBoard(applyCandidate(board, found.board)) }),
    [found, board.columns],
  );
  return (
    <li class={isInUse ? 'in-use' : undefined}>
      <div dangerouslySetInnerHTML={picture} />
      <table aria-label={`Board ${number}`}>
        <thead>
          <tr>
            <th scope="col">Players</th>
            <th scope="col">Minutes</th>
            <th scope="col">Seat advantage</th>
          </tr>
        </thead>
        <tbody>
          {found.playerCounts.map(({ players, meanMinutes, seatAdvantage }) => (
            <tr>
              <th scope="row">{players}</th>
              <td>{formatEstimate(meanMinutes, metricUnit('meanMinutes'))}</td>
              <td>{players > 1 ? formatEstimate(seatAdvantage, metricUnit('seatAdvantage')) : '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <button aria-disabled={isInUse} onClick={isInUse ? undefined : onPick}>
        {isInUse ? `Using board ${number}` : `Use board ${number}`}
      </button>
    </li>
  );
}

export function Generator(props: { session: Session; worker: string; locks: Locks }): JSX.Element {
  const { session, worker, locks } = props;
  const { board, targets, variants } = session.draft;
  const { offer, isOutdated, search, cancel, clear } = useGeneration(session, worker);
  const [confirmation, confirm] = useConfirmation();
  const button = useRef<HTMLButtonElement>(null);
  const candidates = offer?.boards.map((found) => found.board) ?? [];
  const searching = offer?.search.stage === 'searching' && offer.search;
  const done = offer?.search.stage === 'done' && offer.search;

  function pick(index: number): void {
    const apply = (): void =>
      session.replaceBoard(
        applyCandidate(board, candidates[index]),
        `This is board ${index + 1}. One Undo takes it back.`,
      );
    const loss = describeReplaced(board, locks.squares, candidates);
    if (!loss) return apply();
    confirm({
      question: `Use board ${index + 1} in place of yours?`,
      consequences: [
        loss,
        `Its name, rules, decks, colours${variants.length > 0 ? ', variants' : ''} and brief stay.`,
        'One Undo brings everything back.',
      ],
      action: 'Replace it',
      apply,
    });
  }

  function putAway(): void {
    clear();
    button.current?.focus();
  }

  function begin(): void {
    // A notice that stays until it is dismissed would cover the first boards.
    session.dismiss();
    search();
  }

  return (
    <section class="screen-only generator">
      <h2>Generate</h2>
      <div class="row fields">
        <button
          ref={button}
          class="primary"
          onClick={searching ? cancel : () => focusRefusedField() || begin()}
        >
          {searching ? 'Cancel' : candidates.length > 0 ? 'More' : 'Generate'}
        </button>
        {!searching && candidates.length > 0 && <button onClick={putAway}>Put these away</button>}
      </div>
      <p class="note">
        It draws new boards of {board.squares} squares for your rules, players, <a href="#targets">targets</a>{' '}
        and <a href="#layout">layout</a>. Nothing changes until you pick one.{' '}
        {targets.length === 0 &&
          'No target is set, so it asks only that games finish, however long or unfair they are.'}
      </p>
      {searching && <progress aria-label="Generating" value={searching.progress} />}
      <p class={done && done.obstacles.length > 0 ? 'sentence callout' : 'sentence'} role="status">
        {offer ? <b>{summarize(offer)}</b> : isOutdated && OUTDATED}
      </p>
      {done && <Obstacles obstacles={done.obstacles} />}
      {offer && candidates.length > 0 && (
        <>
          <ol class="candidates">
            {offer.boards.map((found, index) => (
              <Candidate number={index + 1} found={found} board={board} onPick={() => pick(index)} />
            ))}
          </ol>
          <p class="note">
            The one that you pick replaces all the effects, labels and locks on your squares. Seat advantage
            is how much more often the best seat wins than is fair.
          </p>
        </>
      )}
      {confirmation}
    </section>
  );
}
