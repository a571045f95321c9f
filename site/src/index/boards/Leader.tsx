import { pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { formatEstimate } from '../../shared/format.ts';
import { reportPath } from '../../shared/links.ts';
import type { Row } from './columns.ts';

export function Leader({ ranking, filtered }: { ranking: Row[]; filtered: boolean }): JSX.Element {
  const leader = ranking.at(0);
  if (!leader) return <p class="leader">No board passes these filters.</p>;
  const { entry, score } = leader;
  if (!entry.board.meanRounds) return <p class="leader">No game finishes on any of these boards.</p>;
  const rivals = ranking.filter(({ rivalsLeader }) => rivalsLeader).length;
  return (
    <p class="leader">
      <a href={reportPath(entry.id)}>
        <bdi>{entry.name}</bdi>
      </a>{' '}
      {ranking.length > 1 ? 'fits the brief best' : 'is the only board'}
      {filtered && ' within these filters'}. It scores {formatEstimate(score.total)} out of 100, and a game
      takes {formatEstimate(entry.board.meanRounds)} rounds on average.{' '}
      {rivals > 0 && `${pluralize(rivals, 'other board')} cannot be told from it.`}
      {rivals === 0 && ranking.length > 1 && 'Its lead is more than chance.'}
    </p>
  );
}
