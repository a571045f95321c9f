const KEPT_NOTICE = 'boardwright-notice';

/** Takes files that are dropped on the page or chosen with a button. Gives a way to ask whether any is under way. */
export function acceptFiles(): () => boolean {
  let sending = 0;
  const notice = element('p', { className: 'local-notice', role: 'status' });
  const chooser = element('input', { type: 'file', multiple: true, hidden: true });
  const button = element('button', { type: 'button', className: 'local-add', textContent: 'Add files' });
  const masthead = document.querySelector('.masthead');
  (masthead?.querySelector('nav') ?? masthead)?.append(button, chooser);
  masthead?.append(notice);

  async function send(files: File[]): Promise<void> {
    sending++;
    const reports: string[] = [];
    const remarks: string[] = [];
    for (const [index, file] of files.entries()) {
      notice.textContent = `Analysing ${file.name}${files.length > 1 ? ` (${index + 1} of ${files.length})` : ''}…`;
      await upload(file).then(
        ({ report, kept }) => {
          reports.push(report);
          if (kept) remarks.push(`The earlier ${file.name} is kept in your folder as ${kept}`);
        },
        (error: Error) => remarks.push(`${file.name} was not added. ${error.message}`),
      );
    }
    const outcome = remarks.join('\n');
    notice.textContent = outcome;
    if (reports.length === 0) {
      sending--;
    } else {
      sessionStorage.setItem(KEPT_NOTICE, outcome);
      location.assign(files.length === 1 ? reports[0] : '/index.html');
    }
  }

  notice.textContent = sessionStorage.getItem(KEPT_NOTICE);
  sessionStorage.removeItem(KEPT_NOTICE);
  notice.addEventListener('click', () => notice.replaceChildren());
  button.addEventListener('click', () => chooser.click());
  chooser.addEventListener(
    'change',
    () => void send([...(chooser.files ?? [])]).then(() => (chooser.value = '')),
  );
  onDrop((files) => void send(files));
  return () => sending > 0;
}

function onDrop(take: (files: File[]) => void): void {
  const { classList } = document.documentElement;
  const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    classList.add('local-dragging');
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? classList.remove('local-dragging'));
  addEventListener('drop', (event) => {
    classList.remove('local-dragging');
    // A part of the page that opens files itself has taken this one.
    if (!carriesFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  });
}

/** Gives the address of the file's report, and where the file that it replaced is kept. */
async function upload(file: File): Promise<{ report: string; kept?: string }> {
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(failWith('It cannot be read. If it is a folder, drop the files in it.'));
  const put = (headers?: HeadersInit): Promise<Response> =>
    fetch(`/uploads/${encodeURIComponent(file.name)}`, { method: 'PUT', body: file, headers }).catch(
      failWith('The server did not take it: it may be too large, or the server may have stopped.'),
    );
  let reply = await put({ 'if-none-match': '*' });
  if (reply.status === 412) {
    if (!(await askToReplace(file.name))) throw new Error('The file of that name is as it was.');
    reply = await put();
  }
  if (!reply.ok) throw new Error((await reply.text()).trim());
  return reply.json();
}

/** Escape, and the button that has the focus, both decline. */
function askToReplace(name: string): Promise<boolean> {
  const question = `Replace ${name}?`;
  const dialog = element('dialog', { className: 'local-question', ariaLabel: question });
  const form = element('form', { method: 'dialog' });
  form.append(
    element('button', { textContent: 'Keep the old file', autofocus: true }),
    element('button', { textContent: 'Replace', value: 'replace' }),
  );
  dialog.append(
    element('h2', { textContent: question }),
    element('p', {
      textContent: 'Your folder has a different file of this name. If you replace it, a copy of it is kept.',
    }),
    form,
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'replace');
    });
  });
}

function failWith(message: string): () => never {
  return () => {
    throw new Error(message);
  };
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}
