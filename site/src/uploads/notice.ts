import { element } from '../shared/dom.ts';

/** The one place where a page says what is happening to uploads. It stays until it is replaced or dismissed. */
export class Notice {
  readonly #text = element('p', { role: 'status' });
  readonly #controls = element('div', { className: 'row' });
  readonly #dismiss = element('button', {}, 'Dismiss');
  readonly #fallbackFocus: HTMLElement;

  /** `fallbackFocus` takes the focus from a control that goes away. */
  constructor(parent: HTMLElement, fallbackFocus: HTMLElement, onDismiss: () => void) {
    this.#fallbackFocus = fallbackFocus;
    parent.append(element('div', { className: 'row screen-only upload-notice' }, this.#text, this.#controls));
    this.#dismiss.addEventListener('click', () => {
      this.show([]);
      onDismiss();
    });
  }

  /** Without `controls` it tells of something under way, and cannot be dismissed. */
  show(lines: string[], controls?: HTMLElement[]): void {
    if (this.#controls.contains(document.activeElement)) this.#fallbackFocus.focus({ preventScroll: true });
    this.#text.textContent = lines.join('\n');
    this.#controls.replaceChildren(...(controls && lines.length > 0 ? [...controls, this.#dismiss] : []));
    // An action ends on a new page, where the keyboard would otherwise start again from nowhere.
    if (document.activeElement === document.body)
      this.#controls.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
  }
}
