export function find<Found extends Element = HTMLElement>(parent: Element, selector: string): Found {
  const found = parent.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** JSON that is safe inside a script element. */
export const toScriptJson = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Adds a script to the page once its stylesheet is there, so that what it draws does not shift under a finger. */
export function loadStyledScript(src: string, stylesheet: string, dataset: DOMStringMap): void {
  const script = element('script', { src });
  Object.assign(script.dataset, dataset);
  const run = (): void => document.head.append(script);
  document.head.append(element('link', { rel: 'stylesheet', href: stylesheet, onload: run, onerror: run }));
}
