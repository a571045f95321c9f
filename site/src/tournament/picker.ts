// The pickers of a round and of an entrant.

/** The indexes that a picker stands for, out of `count`. */
export function listChosen({ value }: HTMLSelectElement, count: number): number[] {
  return value === 'all' ? [...Array(count).keys()] : [Number(value)];
}

/** Carries the reader's choice across a reload. It goes by the label, since entrants may come and go. */
export function keepChoice(picker: HTMLSelectElement): void {
  const storageKey = `boardwright-${picker.id} ${location.pathname}`;
  const label = sessionStorage.getItem(storageKey);
  const kept = [...picker.options].find(({ text }) => text === label);
  picker.addEventListener('change', () => sessionStorage.setItem(storageKey, picker.selectedOptions[0].text));
  if (!kept) return;
  kept.selected = true;
  picker.dispatchEvent(new Event('change'));
}
