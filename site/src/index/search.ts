// Gives each `data-searchable` list of cards a search box, and shows only the first matches.
import { formatNumber } from '@boardwright/engine';
import { find } from '../shared/dom.ts';
import { matchWords, normalize } from '../shared/search.ts';

const MAX_SHOWN = 60;

for (const list of document.querySelectorAll<HTMLElement>('[data-searchable]')) {
  const cards = [...list.querySelectorAll('li')];
  const input = find<HTMLInputElement>(list, 'input');
  const show = (): void => {
    const isMatch = matchWords(input.value);
    const matches = cards.filter((card) => isMatch(normalize(card.textContent)));
    const shown = new Set(matches.slice(0, MAX_SHOWN));
    for (const card of cards) card.hidden = !shown.has(card);
    const rest = matches.length > MAX_SHOWN ? ' Search to find the rest.' : '';
    find(list, '[role=status]').textContent =
      `Showing ${formatNumber(shown.size)} of ${formatNumber(cards.length)}.${rest}`;
  };
  input.addEventListener('input', show);
  find<HTMLElement>(list, '.finder').hidden = false;
  show();
}
