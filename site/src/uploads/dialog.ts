import { element } from '../shared/dom.ts';

export interface Question<Choice extends string> {
  title: string;
  /** A paragraph each. */
  text: string | string[];
  /** The label of the choice that changes nothing. */
  cancel: string;
  /** The labels of the others, by the value that each gives. */
  choices: Partial<Record<Choice, string>>;
}

/**
 * Gives the choice, or nothing if the reader declines. Escape, and the button that has the focus, both decline.
 * @example
 * await ask({ title: 'Replace a.yaml?', text: '…', cancel: 'Keep it', choices: { replace: 'Replace' } });
 */
export async function ask<Choice extends string>(question: Question<Choice>): Promise<Choice | undefined> {
  const { title, text, cancel, choices } = question;
  const answer = await showDialog(
    title,
    [text].flat().map((paragraph) => element('p', {}, paragraph)),
    [
      element('button', { autofocus: true }, cancel),
      ...Object.entries(choices as Record<string, string>).map(([value, label]) =>
        element('button', { value }, label),
      ),
    ],
  );
  return (answer as Choice) || undefined;
}

/** Gives nothing if the reader declines. */
export async function askPassword(wasWrong: boolean): Promise<string | undefined> {
  const input = element('input', { type: 'password', required: true, autofocus: true, autocomplete: 'off' });
  const isGiven = await askToFill(
    'Password for uploads',
    [
      ...(wasWrong ? [element('p', { className: 'broken', role: 'alert' }, 'That password is wrong.')] : []),
      element(
        'p',
        {},
        'The files behind this site have a password of their own. Whoever deployed it has it.',
      ),
      element('label', { className: 'stack' }, 'Password', input),
    ],
    'Continue',
  );
  return isGiven ? input.value : undefined;
}

/** Shows fields until they are valid and the reader submits them. Gives false if the reader declines. */
export async function askToFill(title: string, content: Node[], submit: string): Promise<boolean> {
  const cancel = element('button', { type: 'button' }, 'Cancel');
  cancel.addEventListener('click', () => cancel.closest('dialog')?.close());
  return Boolean(await showDialog(title, content, [cancel, element('button', { value: 'submit' }, submit)]));
}

/** Gives the value of the button that closed it. The browser returns the focus to where it was. */
function showDialog(title: string, content: Node[], buttons: Node[]): Promise<string> {
  const dialog = element(
    'dialog',
    { className: 'panel pill-buttons question', ariaLabel: title },
    element(
      'form',
      { className: 'stack', method: 'dialog' },
      element('h2', {}, title),
      ...content,
      element('div', { className: 'row' }, ...buttons),
    ),
  );
  // A page's own shortcuts, such as the editor's Delete, must not act behind the question.
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}
