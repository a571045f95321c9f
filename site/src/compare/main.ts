import { h, render } from 'preact';
import { loadBoards } from '../board/stored.ts';
import { comparePath, MAX_COMPARED } from '../shared/links.ts';
import { Comparison, FromDisk } from './Comparison.tsx';
import { lineUp } from './contenders.ts';

async function show(container: HTMLElement): Promise<void> {
  if (location.protocol === 'file:') return render(h(FromDisk, {}), container);
  render(h('p', { role: 'status' }, 'Loading the boards…'), container);
  const query = new URLSearchParams(location.search);
  const ids = [...new Set(query.getAll('board'))].filter(Boolean);
  const { boards, refusals } = await loadBoards(ids.slice(0, MAX_COMPARED));
  if (ids.length > MAX_COMPARED) {
    refusals.push({ message: `The address names ${ids.length} boards. Only the first four are compared.` });
  }

  function draw(wanted?: number): void {
    const lineup = lineUp(boards, wanted);
    const labels = lineup.boards.map(({ label }) => label);
    if (labels.length > 1) document.title = `${labels.join(' v ')} · Boardwright`;
    render(h(Comparison, { lineup, refusals, wanted, onCount }), container);
  }
  function onCount(players: number): void {
    history.replaceState(null, '', comparePath(ids, { players: String(players) }));
    draw(players);
  }
  draw(Number(query.get('players')?.split('-').at(-1)) || undefined);
}

const container = document.getElementById('comparison');
if (container) void show(container);
