// Carries the focus across a reload that the reader did not ask for, with the text and caret of a field being typed in.
const KEPT_FOCUS = 'boardwright-focus';

interface Focus {
  identity: string;
  /** Which of the elements with that identity. */
  index: number;
  typing?: { text: string; start: number; end: number | null };
}

/** An upload may add rows or reorder them, so an element is known by what it is and not by where it stands. */
function identify(element: Element): string {
  const marks = ['id', 'name', 'aria-label', 'href'].map((name) => element.getAttribute(name));
  return `${element.tagName} ${marks.find(Boolean) ?? element.textContent}`;
}

function findAll(identity: string): Element[] {
  const [tag] = identity.split(' ');
  return [...document.getElementsByTagName(tag.toLowerCase())].filter((each) => identify(each) === identity);
}

export function reloadKeepingFocus(): void {
  // Keys that are pressed while the new page is on its way still reach this one.
  addEventListener('pagehide', () => {
    const element = document.activeElement;
    if (!element || element === document.body) return;
    const identity = identify(element);
    const focus: Focus = { identity, index: findAll(identity).indexOf(element) };
    if (element instanceof HTMLInputElement && element.selectionStart !== null)
      focus.typing = { text: element.value, start: element.selectionStart, end: element.selectionEnd };
    sessionStorage.setItem(KEPT_FOCUS, JSON.stringify(focus));
  });
  location.reload();
}

/** Gives a function that restores it, to be called when the page's own scripts have drawn their controls. */
export function takeKeptFocus(): () => void {
  const kept = sessionStorage.getItem(KEPT_FOCUS);
  sessionStorage.removeItem(KEPT_FOCUS);
  return () => kept && restoreFocus(JSON.parse(kept));
}

function restoreFocus({ identity, index, typing }: Focus): void {
  const element = findAll(identity).at(index);
  if (!(element instanceof HTMLElement)) return;
  element.focus({ preventScroll: true });
  if (!typing || !(element instanceof HTMLInputElement)) return;
  if (element.value !== typing.text) {
    element.value = typing.text;
    element.dispatchEvent(new Event('input', { bubbles: true }));
  }
  element.setSelectionRange(typing.start, typing.end);
}
