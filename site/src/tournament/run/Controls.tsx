import {
  findEnteredResult,
  findOpenRound,
  isElimination,
  listGames,
  type TournamentAction,
} from '@boardwright/engine';
import type { JSX } from 'preact';
import { listChosen } from '../picker.ts';
import type { ShownSchedule } from '../schedule.ts';
import { GameSearch } from './GameSearch.tsx';
import { askLateEntrant, askNewName, askWithdrawal } from './questions.ts';
import type { ActionQueue } from './queue.ts';

interface Props {
  schedule: ShownSchedule;
  queue: ActionQueue;
  /** The page's own picker of a round. */
  picker: HTMLSelectElement;
}

/** Short enough to read out to the players. */
const pickDrawSeed = (): number => 2 + Math.floor(Math.random() * 1e6);

export function Controls({ schedule, queue, picker }: Props): JSX.Element {
  const { format, rounds, entrants } = schedule;
  const shown = listChosen(picker, rounds.length);
  const open = findOpenRound(schedule);
  const canRedraw =
    format === 'knockout' && !rounds.some((round) => listGames(round).some(findEnteredResult));
  const withdrawn = entrants.filter((entrant) => entrant.withdrawn);

  const add = (action?: TournamentAction): void => action && queue.add(action);
  function goToRound(round: number): void {
    picker.value = String(round - 1);
    picker.dispatchEvent(new Event('change'));
    picker.focus();
  }

  return (
    <>
      <div class="row pill-buttons run-tools">
        <button onClick={async () => add(await askLateEntrant(schedule))}>Add a late entrant…</button>
        <button onClick={async () => add(await askWithdrawal(schedule))}>Withdraw someone…</button>
        {canRedraw && (
          <button onClick={() => add({ type: 'redraw', drawSeed: pickDrawSeed() })}>Draw again…</button>
        )}
      </div>
      <p class="note">{`Tap the winner${isElimination(format) ? '' : ', or Draw'}. The first name moves first.`}</p>
      <GameSearch schedule={schedule} shown={shown} queue={queue} />
      <div class="row pill-buttons run-tools">
        {open && !shown.includes(open - 1) && (
          <button onClick={() => goToRound(open)}>{`Go to round ${open}`}</button>
        )}
        <button onClick={async () => add(await askNewName(schedule))}>Correct a name…</button>
        {withdrawn.map(({ name }) => (
          <button onClick={() => add({ type: 'reinstate', name })}>
            Take back <bdi>{name}</bdi>’s withdrawal
          </button>
        ))}
      </div>
      {format === 'swiss' && withdrawn.length > 0 && (
        <p class="note">
          Taking back a withdrawal leaves its forfeit. Undo that afterwards, if the game is to be played.
        </p>
      )}
    </>
  );
}
