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
    const refusals: string[] = [];
    for (const [index, file] of files.entries()) {
      notice.textContent = `Analysing ${file.name}${files.length > 1 ? ` (${index + 1} of ${files.length})` : ''}…`;
      await upload(file).then(
        (report) => reports.push(report),
        (error: Error) => refusals.push(`${file.name} was not added. ${error.message}`),
      );
    }
    const outcome = refusals.join('\n');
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

/** Gives the address of the file's report. */
async function upload(file: File): Promise<string> {
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(failWith('It cannot be read. If it is a folder, drop the files in it.'));
  const reply = await fetch(`/uploads/${encodeURIComponent(file.name)}`, { method: 'PUT', body: file }).catch(
    failWith('The server did not take it: it may be too large, or the server may have stopped.'),
  );
  if (!reply.ok) throw new Error((await reply.text()).trim());
  return ((await reply.json()) as { report: string }).report;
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
