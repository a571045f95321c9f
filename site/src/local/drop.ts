const KEPT_NOTICE = 'boardwright-notice';

/** Takes files that are dropped on the page or chosen with a button. Gives a way to ask whether any is under way. */
export function acceptFiles(): () => boolean {
  let sending = 0;
  const notice = element('p', { className: 'screen-only local-notice', role: 'status' });
  const chooser = element('input', { type: 'file', multiple: true, hidden: true });
  const button = element('button', {
    type: 'button',
    className: 'button local-add',
    textContent: 'Add files',
  });
  const masthead = document.querySelector('.masthead');
  (masthead?.querySelector('nav') ?? masthead)?.append(button, chooser);
  masthead?.append(notice);

  async function send(files: File[]): Promise<void> {
    sending++;
    const reports: string[] = [];
    const remarks: string[] = [];
    const replaced: { name: string; kept: string }[] = [];
    for (const [index, file] of files.entries()) {
      const progress = `Analysing ${file.name}${files.length > 1 ? ` (${index + 1} of ${files.length})` : ''}…`;
      try {
        const { report, kept } = await upload(file, (busy) => (notice.textContent = busy ? progress : ''));
        reports.push(report);
        if (kept) replaced.push({ name: file.name, kept });
      } catch (error) {
        remarks.push(`${file.name} was not added. ${(error as Error).message}`);
      }
    }
    if (replaced.length > 0) {
      const subject =
        replaced.length > 1 ? `${replaced.length} earlier files are` : `earlier ${replaced[0].name} is`;
      // A copy's path is FOLDER/KEY/TIME-HASH.
      remarks.push(`The ${subject} kept in ${replaced[0].kept.split('/').slice(0, -2).join('/')}`);
    }
    const summary = remarks.join('\n');
    notice.textContent = summary;
    if (reports.length === 0) {
      sending--;
    } else {
      sessionStorage.setItem(KEPT_NOTICE, summary);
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

/** The address of a file's report, and the path of the copy of any file that it replaced. */
type Uploaded = { report: string; kept?: string };

async function upload(file: File, setBusy: (busy: boolean) => void): Promise<Uploaded> {
  setBusy(true);
  const firstByte = file.slice(0, 1).arrayBuffer();
  await firstByte.catch(failWith('It cannot be read. If it is a folder, drop the files in it.'));
  const put = (headers?: HeadersInit): Promise<Response> =>
    fetch(`/uploads/${encodeURIComponent(file.name)}`, { method: 'PUT', body: file, headers }).catch(
      failWith('The server did not take it: it may be too large, or the server may have stopped.'),
    );
  let reply = await put({ 'if-none-match': '*' });
  if (reply.status === 412) {
    setBusy(false);
    if (!(await askToReplace(file.name))) throw new Error('The file of that name is as it was.');
    setBusy(true);
    reply = await put();
  }
  if (!reply.ok) throw new Error((await reply.text()).trim());
  return reply.json();
}

/** Escape, and the button that has the focus, both decline. */
function askToReplace(name: string): Promise<boolean> {
  const question = `Replace ${name}?`;
  const dialog = element('dialog', { className: 'panel pill-buttons local-question', ariaLabel: question });
  const form = element('form', { className: 'row', method: 'dialog' });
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
