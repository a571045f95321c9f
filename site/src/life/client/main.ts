import { decodeSnapshot, parseRule, parseWorld } from '@boardwright/engine';
import { find } from '../../shared/dom.ts';
import { saveFile } from '../../shared/downloads.ts';
import type { Starts } from '../starts.ts';
import type { Source } from './edits.ts';
import { followKeys, followPointer, followUndoKeys } from './gestures.ts';
import { Player } from './player.ts';
import type { Start } from './run.ts';

function animate(place: HTMLElement): void {
  const starts = JSON.parse(find(place, 'script').textContent) as Starts;
  const [rule, world] = [parseRule(starts.rule), parseWorld(starts.world)];
  const findStart = (source: Source): Start => {
    if (typeof source !== 'string') return { pattern: source, fate: null, rule, world };
    const { snapshot, fate } = starts[source] ?? starts.first;
    return { pattern: decodeSnapshot(snapshot), fate, rule, world };
  };
  for (const control of document.querySelectorAll<HTMLElement>('[data-scripted]')) control.hidden = false;
  const player = new Player(place, {
    findStart,
    // A drawing outlasts a change to the file, if it still fits the world.
    storageKey: `life ${location.pathname.replace(/index\.html$/, '')} ${starts.world}`,
    fileVersion: place.dataset.version ?? '',
    longestWords: starts.longest?.words ?? '',
  });
  const { view } = player;
  const tool = find<HTMLSelectElement>(place, '[name=tool]');
  const shown = (change: () => void) => (): void => {
    change();
    player.show();
  };
  const buttons = {
    play: () => player.toggle(),
    step: () => player.step(),
    reset: () => player.reset(),
    closer: shown(() => view.zoom(1.5)),
    further: shown(() => view.zoom(1 / 1.5)),
    fit: () => player.fit(),
    undo: () => player.revisit('undo'),
    redo: () => player.revisit('redo'),
    clear: () => {
      tool.value = 'draw';
      player.clear();
    },
    original: () => player.load('first'),
    download: () =>
      player.writeRle((rle, generation) =>
        saveFile(
          `${place.dataset.stem}-generation-${generation}.rle`,
          new Blob([rle], { type: 'text/plain' }),
        ),
      ),
  };
  for (const [name, action] of Object.entries(buttons))
    find(place, `[name=${name}]`).addEventListener('click', action);
  find(place, 'form').addEventListener('submit', (event) => {
    event.preventDefault();
    player.jump(find<HTMLInputElement>(place, '[name=generation]').valueAsNumber);
  });
  const { play, step, closer, further, fit } = buttons;
  followKeys(player, { ' ': play, n: step, '+': closer, '=': closer, '-': further, f: fit });
  followPointer(player, tool);
  followUndoKeys(player, place);

  if (starts.longest)
    find(document.body, '#watch-longest').addEventListener('click', () => {
      player.load('longest');
      place.scrollIntoView();
      find(place, '[name=play]').focus();
    });

  new ResizeObserver(shown(() => player.resize())).observe(player.canvas);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => player.show());
}

const place = document.querySelector<HTMLElement>('#watch[data-scripted]');
if (place) animate(place);
