import { h, render } from 'preact';
import { loadBoards } from '../board/stored.ts';
import { readBrief, type ReaderBrief } from '../shared/brief.ts';
import { find } from '../shared/dom.ts';
import { addQuery, comparePath, MAX_COMPARED } from '../shared/links.ts';
import { Comparison, FromDisk } from './Comparison.tsx';
import { lineUp } from './contenders.ts';

async function show(container: HTMLElement): Promise<void> {
  if (location.protocol === 'file:') return render(h(FromDisk, {}), container);
  render(h('p', { role: 'status' }, 'Loading the boards…'), container);
  const ids = [...new Set(new URLSearchParams(location.search).getAll('board'))].filter(Boolean);
  const { boards, refusals } = await loadBoards(ids.slice(0, MAX_COMPARED));
  if (ids.length > MAX_COMPARED) {
    refusals.push({ message: `The address names ${ids.length} boards. Only the first four are compared.` });
  }

  const { brief: asked, complaint } = readBrief(location.search);
  if (complaint) refusals.push({ message: complaint });

  function draw(brief: ReaderBrief): void {
    const lineup = lineUp(boards, brief);
    const labels = lineup.boards.map(({ label }) => label);
    if (labels.length > 1) document.title = `${labels.join(' v ')} · Boardwright`;
    find(document.body, 'nav a[href^="index.html"]').setAttribute('href', addQuery('index.html', brief));
    render(h(Comparison, { lineup, refusals, brief, onBrief }), container);
  }
  function onBrief(brief: ReaderBrief): void {
    history.replaceState(null, '', comparePath(ids, brief));
    draw(brief);
  }
  draw(asked);
}

const container = document.getElementById('comparison');
if (container) void show(container);
