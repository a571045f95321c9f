import { cellsToPattern, decodeSnapshot, parseRule, parseWorld, writeRle } from '@boardwright/engine';
import { find } from '../../shared/dom.ts';
import { saveFile } from '../../shared/downloads.ts';
import type { Starts } from '../starts.ts';
import { followKeys, followPointer } from './gestures.ts';
import { Player } from './player.ts';
import type { Start } from './run.ts';

function download(player: Player, stem = ''): void {
  const { generation, start } = player.run;
  const file = new Blob([writeRle(player.run.pattern(), start.rule, start.world)], { type: 'text/plain' });
  saveFile(`${stem}-generation-${generation}.rle`, file);
}

function animate(place: HTMLElement): void {
  const starts = JSON.parse(find(place, 'script').textContent) as Starts;
  const parseStart = ({ snapshot, fate }: Starts['first']): Start => ({
    pattern: decodeSnapshot(snapshot),
    fate,
    rule: parseRule(starts.rule),
    world: parseWorld(starts.world),
  });
  const original = parseStart(starts.first);
  const player = new Player(place, original);
  const { view } = player;
  const tool = find<HTMLSelectElement>(place, '[name=tool]');
  const shown = (change: () => void) => (): void => {
    change();
    player.show();
  };
  const buttons = {
    play: () => player.toggle(),
    step: () => player.jump(player.run.generation + 1),
    reset: () => player.load(player.run.start),
    closer: shown(() => view.zoom(1.5)),
    further: shown(() => view.zoom(1 / 1.5)),
    fit: shown(() => view.fit(player.run)),
    clear: () => {
      tool.value = 'draw';
      player.load({ ...original, pattern: cellsToPattern([]), fate: null });
    },
    original: () => player.load(original),
    download: () => player.withinLimits(() => download(player, place.dataset.stem)),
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

  const { longest } = starts;
  if (longest)
    find(document.body, '#watch-longest').addEventListener('click', () => {
      player.load(parseStart(longest), 'This is the longest-lived start.');
      place.scrollIntoView();
      find(place, '[name=play]').focus();
    });

  for (const control of document.querySelectorAll<HTMLElement>('[data-scripted]')) control.hidden = false;
  player.load(original);
  new ResizeObserver(shown(() => view.follows && view.fit(player.run))).observe(view.canvas);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => player.show());
}

const place = document.querySelector<HTMLElement>('#watch[data-scripted]');
if (place) animate(place);
