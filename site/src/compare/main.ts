import { h, render } from 'preact';
import { loadBoards } from '../board/load.ts';
import { MAX_BOARDS, readIds } from './address.ts';
import { Comparison, FromDisk } from './Comparison.tsx';

async function show(container: HTMLElement): Promise<void> {
  if (location.protocol === 'file:') return render(h(FromDisk, {}), container);
  render(h('p', { role: 'status' }, 'Loading the boards…'), container);
  const ids = readIds(location.search);
  const { boards, refusals } = await loadBoards(ids.slice(0, MAX_BOARDS));
  if (ids.length > MAX_BOARDS) {
    refusals.push({ message: `The address names ${ids.length} boards. Only the first four are compared.` });
  }
  if (boards.length > 1) document.title = `${boards.map(({ name }) => name).join(' v ')} · Boardwright`;
  render(h(Comparison, { boards, refusals }), container);
}

const container = document.getElementById('comparison');
if (container) void show(container);
