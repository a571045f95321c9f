import { describePlayers, pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { drawBoard } from '../board/picture/draw.ts';
import type { LoadFailure } from '../board/stored.ts';
import { SECONDS_FIELD, type ReaderBrief } from '../shared/brief.ts';
import { BriefField } from '../shared/BriefField.tsx';
import { comparePath, MAX_COMPARED, reportPath } from '../shared/links.ts';
import { ToneMark } from '../shared/report/marks.tsx';
import { judgeTargets } from '../shared/report/targets.ts';
import type { Contender, Lineup } from './contenders.ts';
import { Lengths, Swatch } from './Lengths.tsx';
import { Picker } from './Picker.tsx';
import { describeCount, describeTerms, listConclusions } from './sentences.ts';
import { ContrastTable, FigureTable, TargetTable } from './tables.tsx';

interface Props {
  lineup: Lineup;
  refusals: LoadFailure[];
  /** What the address asks for, which lasts as boards come and go. */
  brief: ReaderBrief;
  onBrief(brief: ReaderBrief): void;
}

export function Comparison({ lineup, refusals, brief, onBrief }: Props): JSX.Element {
  const { boards, players } = lineup;
  const atCount = players ? ` with ${pluralize(players, 'player')}` : '';
  return (
    <>
      {refusals.map(({ message, href }) => (
        <p class="callout" role="alert">
          {message} {href && <a href={href}>See its report</a>}
        </p>
      ))}
      {boards.length > 0 && <Cards boards={boards} brief={brief} />}
      {boards.length > 1 && (
        <>
          <ContrastTable boards={boards} />
          <section>
            <h2>Which differences are real{atCount}</h2>
            <Terms lineup={lineup} brief={brief} onBrief={onBrief} />
            <Conclusions boards={boards} />
          </section>
          <TargetTable boards={boards} />
          <Lengths boards={boards} />
          <FigureTable boards={boards} title={`The figures${atCount}`} />
        </>
      )}
      {boards.length < MAX_COMPARED ? (
        <Picker chosen={boards.map(({ id }) => id)} brief={brief} />
      ) : (
        <p class="note">Four boards is the most. Remove one to add another.</p>
      )}
    </>
  );
}

export function FromDisk(): JSX.Element {
  return (
    <p class="callout" role="alert">
      This page was opened from disk, where a browser does not let it read the results. Run{' '}
      <code>boardwright serve</code> on your boards, or put this folder on any web server, and open it there.
    </p>
  );
}

/** The players and pace at which the boards are compared. */
function Terms({ lineup, brief, onBrief }: Omit<Props, 'refusals'>): JSX.Element {
  const { boards, counts, players } = lineup;
  return (
    <div class="terms">
      <div class="row screen-only">
        {counts.length > 1 && (
          <label>
            Players{' '}
            <select
              value={players}
              onChange={(event) => onBrief({ ...brief, players: event.currentTarget.value })}
            >
              {counts.map((count) => (
                <option value={count}>{count}</option>
              ))}
            </select>
          </label>
        )}
        <BriefField
          name="seconds"
          label="Seconds a turn"
          placeholder="as in each file"
          inputMode="decimal"
          usedBy="The comparison"
          field={SECONDS_FIELD}
          value={brief.seconds ?? null}
          onValue={(seconds) => onBrief({ ...brief, seconds })}
        />
      </div>
      <p class="note">
        {describeTerms(boards)} {describeCount(lineup, brief)}
      </p>
    </div>
  );
}

function Conclusions({ boards }: { boards: Contender[] }): JSX.Element {
  return (
    <dl class="conclusions">
      {listConclusions(boards).map(({ title, real, text, ranking, absent }) => (
        <div class={real ? 'real' : undefined}>
          <dt>
            {title} {real && <span>Real difference</span>}
          </dt>
          <dd>
            {text}
            {ranking.length > 0 && (
              <ol>
                {ranking.map(({ label, figure, doubt }) => (
                  <li>
                    <b>{label}</b> {figure} {doubt && <small class="estimate-interval">{doubt}</small>}
                  </li>
                ))}
              </ol>
            )}
            {absent.length > 0 && <p class="note">{absent.join(' ')}</p>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Cards({ boards, brief }: { boards: Contender[]; brief: ReaderBrief }): JSX.Element {
  const ids = boards.map(({ id }) => id);
  return (
    <ul class="contenders" aria-label="Boards compared">
      {boards.map(({ id, name, label, result }, index) => {
        const verdict = judgeTargets(result.targets);
        const others = ids.filter((other) => other !== id);
        return (
          <li key={id}>
            <h2>
              <Swatch index={index} /> <a href={reportPath(id, brief)}>{label}</a>
            </h2>
            <div>
              {name !== label && <p class="note">{name}</p>}
              <p class="note">
                {pluralize(result.board.squares, 'square')} · {describePlayers(result)}{' '}
                <a
                  class="screen-only remove"
                  href={comparePath(others, brief)}
                  aria-label={`Remove ${label}`}
                >
                  Remove
                </a>
              </p>
              {verdict && (
                <p class="verdict-word">
                  <ToneMark tone={verdict.tone} /> {verdict.lead}
                </p>
              )}
            </div>
            <div class="contender-picture" dangerouslySetInnerHTML={{ __html: drawBoard(result.board) }} />
          </li>
        );
      })}
    </ul>
  );
}
