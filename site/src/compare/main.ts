import { h, render } from 'preact';
import { loadBoards } from '../board/stored.ts';
import { MAX_COMPARED } from '../shared/links.ts';
import { Comparison, FromDisk } from './Comparison.tsx';

async function show(container: HTMLElement): Promise<void> {
  if (location.protocol === 'file:') return render(h(FromDisk, {}), container);
  render(h('p', { role: 'status' }, 'Loading the boards…'), container);
  const ids = [...new Set(new URLSearchParams(location.search).getAll('board'))].filter(Boolean);
  const { boards, refusals } = await loadBoards(ids.slice(0, MAX_COMPARED));
  if (ids.length > MAX_COMPARED) {
    refusals.push({ message: `The address names ${ids.length} boards. Only the first four are compared.` });
  }
  if (boards.length > 1) document.title = `${boards.map(({ name }) => name).join(' v ')} · Boardwright`;
  render(h(Comparison, { boards, refusals }), container);
}

const container = document.getElementById('comparison');
if (container) void show(container);
