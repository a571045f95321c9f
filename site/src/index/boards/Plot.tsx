import { formatEstimate, formatNumber, formatPercent, pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { toPercentage } from '../../shared/charts/scale.ts';
import { reportPath } from '../../shared/links.ts';
import type { BriefView } from './brief.ts';
import type { Profiled, Row } from './columns.ts';
import { fitAxes, placeDots, type Dot } from './scatter.ts';
import { formatSpan } from './wording.ts';

const CROWD = 60;
const NUMBERED = 5;

interface Props {
  /** They set the axes, which then stay still while the reader filters. */
  boards: Profiled[];
  rows: Row[];
  view: BriefView;
}

export function Plot({ boards, rows, view }: Props): JSX.Element {
  const { wanted, unit } = view;
  const { x, y } = useMemo(() => fitAxes(boards, wanted), [boards, wanted]);
  const dots = useMemo(() => placeDots(rows, { x, y }), [rows, x, y]);
  const line = toPercentage(x.place(wanted));
  const numbered = dots.slice(0, dots.length > CROWD ? 0 : NUMBERED);
  const spanning = numbered.filter(({ row }) => row.entry.profile.judged.length > 1);
  const undrawn = dots.reduce((left, { hides }) => left - 1 - hides, rows.length);
  return (
    <section class="panel scatter">
      <h2>Length and fairness</h2>
      <p class="note">Seat advantage: lower is fairer</p>
      <div class="field">
        <svg role="group" aria-label="Boards by length and fairness. The ranking below has the same figures.">
          {y.ticks.map((tick) => (
            <>
              <line x2="100%" y1={toPercentage(y.place(tick))} y2={toPercentage(y.place(tick))} />
              <text x="-8" y={toPercentage(y.place(tick))} dy="4" text-anchor="end">
                {formatPercent(tick)}
              </text>
            </>
          ))}
          {x.ticks.map((tick) => (
            <text x={toPercentage(x.place(tick))} y="100%" dy="22" text-anchor="middle">
              {formatNumber(tick)}
            </text>
          ))}
          <line class="aim" x1={line} x2={line} y2="100%" />
          <text x={line} y="-6" text-anchor="middle">
            wanted
          </text>
          {/* Beneath the dots, so that they hide none. */}
          {spanning.map(({ row, y }) => {
            const { shortest, longest } = row.entry.profile;
            const [x1, x2] = [shortest, longest].map((mean) => toPercentage(x.place(mean?.value ?? wanted)));
            return <line class="span" x1={x1} x2={x2} y1={toPercentage(y)} y2={toPercentage(y)} />;
          })}
          {numbered.map(({ row, x, y }) => (
            <text class="place" x={toPercentage(x)} y={toPercentage(y)} dy="-11" text-anchor="middle">
              {row.rank}
            </text>
          ))}
          <g class={dots.length > CROWD ? 'crowd' : undefined}>
            {dots.toReversed().map((dot) => drawDot(dot, view))}
          </g>
        </svg>
      </div>
      <p class="note axis">Mean {unit}</p>
      <p class="note">
        Each dot opens its report{dots.length <= CROWD && ', and the best show their rank'}. Orange diamonds
        are the leader and any boards level with it. Hollow marks have a problem.
        {dots.some(({ hides }) => hides > 0) && ' Where boards crowd, the best stands for the rest.'}
        {spanning.length > 0 && ' A line spans the counts of players.'}
        {undrawn > 0 &&
          ` Not drawn: ${pluralize(undrawn, 'board')} with one player, or with no finished game.`}
      </p>
    </section>
  );
}

/** The table is the way through the boards by keyboard, so dots are not tab stops. */
function drawDot({ row: { entry, rank, rivalsLeader }, x, y, hides }: Dot, view: BriefView): JSX.Element {
  const { id, name, board, profile } = entry;
  const advantage = `seat advantage ${formatEstimate(profile.seatAdvantage, 'share')}`;
  const flaw = board.problems > 0 ? 'flawed' : undefined;
  return (
    <a href={reportPath(id, view)} {...{ tabindex: -1 }} class={flaw}>
      <title>
        {`${name}: ${formatSpan(profile, view)} ${view.unit}, ${advantage}${hides > 0 ? ` (and ${formatNumber(hides)} more here)` : ''}`}
      </title>
      {rank === 1 || rivalsLeader ? (
        <svg x={toPercentage(x)} y={toPercentage(y)}>
          <path d="M0-9 9 0 0 9-9 0Z" />
        </svg>
      ) : (
        <circle cx={toPercentage(x)} cy={toPercentage(y)} r="6" />
      )}
    </a>
  );
}
