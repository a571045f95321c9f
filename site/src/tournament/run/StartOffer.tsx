import { EditRefused, FormError, type Format } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { UploadError, type Uploads } from '../../uploads/client.ts';
import { startEvent } from './start.ts';

interface Props {
  uploads: Uploads;
  fileKey: string;
  format: Format;
  /** The file can hold results after all, whatever it is called. */
  onNeedless(): void;
}

export function StartOffer({ uploads, fileKey, format, onNeedless }: Props): JSX.Element {
  const [status, setStatus] = useState('');

  async function start(): Promise<void> {
    setStatus('');
    try {
      const started = await startEvent(uploads, fileKey, format);
      if (started === 'needless') return onNeedless();
      if (!started) return;
      setStatus(`Opening ${started.key}…`);
      const { report } = await uploads.waitForResult(started);
      location.assign(`${report}#pairings`);
    } catch (error) {
      if (!(error instanceof UploadError || error instanceof EditRefused || error instanceof FormError))
        throw error;
      setStatus(error.message);
    }
  }

  return (
    <div class="stack run-offer">
      <p>
        A list of names has no place for results. To enter them here, start the event in a file beside it.
      </p>
      <div class="row pill-buttons run-tools">
        <button onClick={start}>Start the event…</button>
        <span role="status">{status}</span>
      </div>
    </div>
  );
}
