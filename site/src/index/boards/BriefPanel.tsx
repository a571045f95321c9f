import { CRITERIA } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BriefField } from '../../shared/BriefField.tsx';
import { DEFAULT_BRIEF_VIEW, FIELDS, LENGTH_UNITS, WEIGHT_NAMES } from './brief.ts';
import type { BriefView, LengthUnit } from './brief.ts';
import type { Change } from './view.ts';
import { CRITERION_NAMES } from './wording.ts';

export function BriefPanel({ view, change }: { view: BriefView; change?: Change }): JSX.Element {
  // New fields forget what was typed in the old ones.
  const [resets, setResets] = useState(0);
  return (
    <section class="panel brief">
      <h2>{change ? 'Your brief' : 'The brief'}</h2>
      {change ? (
        <Fields key={resets} view={view} change={change} />
      ) : (
        <p>
          A game should take about {view.wanted} {view.unit}, with the players and the pace that its file
          gives.
        </p>
      )}
      {CRITERIA.map((criterion) => (
        <p class="row weight">
          <span class={`swatch ${criterion}`} id={`weight-${criterion}`}>
            {CRITERION_NAMES[criterion]}
          </span>
          <span class="note">matters {WEIGHT_NAMES[view[criterion]]}</span>
          {change && (
            <input
              type="range"
              name={criterion}
              min={0}
              max={WEIGHT_NAMES.length - 1}
              value={view[criterion]}
              class={criterion}
              aria-labelledby={`weight-${criterion}`}
              aria-valuetext={`matters ${WEIGHT_NAMES[view[criterion]]}`}
              onInput={({ currentTarget }) => change({ [criterion]: currentTarget.valueAsNumber })}
            />
          )}
        </p>
      ))}
      {CRITERIA.every((criterion) => view[criterion] === 0) && (
        <p class="note">With nothing to prefer, they count alike.</p>
      )}
      {change && (
        <button
          onClick={() => {
            setResets(resets + 1);
            change(DEFAULT_BRIEF_VIEW);
          }}
        >
          Reset the brief
        </button>
      )}
    </section>
  );
}

function Fields({ view, change }: { view: BriefView; change: Change }): JSX.Element {
  return (
    <>
      <BriefField
        name="players"
        label="Players"
        placeholder="as in each file"
        hint="A count, or a range such as 2 to 4."
        field={FIELDS.players}
        value={view.players}
        onValue={(players) => change({ players })}
      />
      <BriefField
        name="wanted"
        label="A game takes"
        inputMode="decimal"
        field={FIELDS[view.unit]}
        value={view.wanted}
        onValue={(wanted) => change({ wanted })}
      >
        <select
          name="unit"
          aria-label="Unit of length"
          value={view.unit}
          onChange={({ currentTarget }) => change({ unit: currentTarget.value as LengthUnit })}
        >
          {LENGTH_UNITS.map((unit) => (
            <option value={unit}>{unit}</option>
          ))}
        </select>
      </BriefField>
      {view.unit === 'minutes' && (
        <BriefField
          name="seconds"
          label="Seconds a turn"
          placeholder="as in each file"
          inputMode="decimal"
          field={FIELDS.seconds}
          value={view.seconds}
          onValue={(seconds) => change({ seconds })}
        />
      )}
    </>
  );
}
