import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../app/errors.ts';
import { ARCHIVE_ENDINGS } from '../../app/model/library/status.ts';
import { DOWNLOADS, type Download } from '../../app/net/phone/phone-messages.ts';
import type { CabinetLink } from './cabinet-link.ts';

const LABELS: Readonly<Record<Download, string>> = {
  backup: 'Backup',
  books: 'Books as CSV',
  ranking: 'Ranking as CSV',
};

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Transfers({ link }: { link: CabinetLink }): JSX.Element {
  const [progress, setProgress] = useState<number | null>(null);
  const [note, setNote] = useState('');

  function run(first: string, work: () => Promise<string>): void {
    setProgress(0);
    setNote(first);
    void work()
      .catch(messageOf)
      .then(setNote)
      .finally(() => setProgress(null));
  }

  const upload = (files: readonly File[]): void =>
    run('Sending. Keep this page open.', async () => {
      for (const file of files) await link.upload(file, setProgress);
      return 'Sent. It is unpacked once nobody plays.';
    });
  const download = (what: Download): void =>
    run(what === 'backup' ? 'It is made once nobody plays. Keep this page open.' : '', async () => {
      const file = await link.download(what, setProgress);
      save(file);
      return `Saved ${file.name}`;
    });

  return (
    <section aria-label="Files" class="files">
      <h2>Files</h2>
      <fieldset disabled={progress !== null}>
        <label>
          Upload songs or a skin
          <input
            type="file"
            multiple
            accept={ARCHIVE_ENDINGS.join()}
            onChange={({ currentTarget: input }) => {
              upload([...(input.files ?? [])]);
              input.value = '';
            }}
          />
        </label>
        {DOWNLOADS.map((what) => (
          <button key={what} onClick={() => download(what)}>
            {LABELS[what]}
          </button>
        ))}
      </fieldset>
      {progress !== null && <progress value={progress} />}
      <p role="status">{note}</p>
    </section>
  );
}
