import { cellsToPattern } from '@boardwright/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Edits } from './edits.ts';

const dot = (column) => cellsToPattern([[0, column]]);

function stubStorage(room) {
  const items = new Map();
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (text.length > room) throw new Error('full');
      items.set(key, text);
    },
  });
  onTestFinished(() => void vi.unstubAllGlobals());
}

test('undo and redo outlast the page, and a new edit ends redo', () => {
  stubStorage(Infinity);
  const left = new Edits();
  left.replace(dot(1), 40);
  left.replace(dot(2), 0);
  left.undo(7);
  left.save('key');
  const edits = Edits.restore('key');
  expect(edits.redo(0)).toEqual({ source: dot(2), generation: 7 });
  expect([edits.undo(0).source, edits.undo(0)]).toEqual([dot(1), { source: 'first', generation: 40 }]);
  expect(edits.undo(0)).toBeUndefined();
  edits.replace(dot(3), 0);
  expect(edits.canRedo).toBe(false);
});

test('a drawing too large to keep is reported, and no older one takes its place', () => {
  stubStorage(100);
  const edits = new Edits();
  edits.replace(dot(1), 0);
  expect(edits.save('key')).toBe(true);
  edits.replace(cellsToPattern(Array.from({ length: 50 }, (_, row) => [row, 0])), 0);
  expect(edits.save('key')).toBe(false);
  expect(Edits.restore('key').source).toBe('first');
});

test('a changed file is shown in place of a drawing, which Undo brings back', () => {
  stubStorage(Infinity);
  const left = Edits.restore('key', 'old');
  left.replace(dot(1), 0);
  left.save('key');
  expect(Edits.restore('key', 'old')).toMatchObject({ source: dot(1), wasSetAside: false });
  const edits = Edits.restore('key', 'new');
  expect(edits).toMatchObject({ source: 'first', wasSetAside: true });
  expect(edits.undo(0).source).toEqual(dot(1));
});
