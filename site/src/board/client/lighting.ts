import { addShape, type BoardView } from './stage.ts';

/** Lights up each row's jump or mark while the row has the pointer or the focus. */
export function highlightOnHover(rows: Iterable<HTMLElement>, view: BoardView): void {
  const { picture, board } = view;
  const frames = addShape(picture, 'g', { class: 'spotlights' });
  let focused: HTMLElement | undefined;

  function light(row: HTMLElement | undefined): void {
    frames.replaceChildren();
    picture.querySelector('.lit')?.classList.remove('lit');
    picture.classList.toggle('dimmed', row !== undefined);
    if (!row) return;
    const square = Number(row.dataset.square);
    const isJump = row.dataset.feature === 'ladder' || row.dataset.feature === 'slide';
    // A crowded picture may have left this one out. Its squares are framed all the same.
    picture.querySelector(`[data-${isJump ? 'jump' : 'mark'}="${square}"]`)?.classList.add('lit');
    for (const end of isJump ? [square, board.jumps[square]] : [square]) {
      const { x, y } = view.squareCentre(end);
      addShape(frames, 'rect', { x: x - 50, y: y - 50, width: 100, height: 100, rx: 10 });
    }
    view.reveal(square);
  }

  for (const row of rows) {
    row.tabIndex = 0;
    row.addEventListener('pointerenter', () => light(row));
    row.addEventListener('pointerleave', () => light(focused));
    row.addEventListener('focus', () => light((focused = row)));
    row.addEventListener('blur', () => light((focused = undefined)));
  }
}
