import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { textOf } from '../../app/errors.ts';
import { ARCHIVE_ENDINGS } from '../../app/model/library/status.ts';
import { DOWNLOADS, type Download } from '../../app/net/phone/phone-messages.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import { tr } from '../language/translate.ts';
import type { CabinetLink } from './cabinet-link.ts';

const LABELS: Readonly<Record<Download, UiText>> = {
  backup: t`Backup`,
  books: t`Books as CSV`,
  ranking: t`Ranking as CSV`,
};

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Transfers({ link }: { link: CabinetLink }): JSX.Element {
  const [progress, setProgress] = useState<number | null>(null);
  const [note, setNote] = useState<UiText>('');

  function run(first: string, work: () => Promise<string>): void {
    setProgress(0);
    setNote(first);
    void work()
      .catch(textOf)
      .then(setNote)
      .finally(() => setProgress(null));
  }

  const upload = (files: readonly File[]): void =>
    run(tr`Sending. Keep this page open.`, async () => {
      for (const file of files) await link.upload(file, setProgress);
      return tr`Sent. It is unpacked once nobody plays.`;
    });
  const download = (what: Download): void =>
    run(
      what === 'backup' ? tr`It is made once nobody plays. Keep this page open.` : '',
      async () => {
        const file = await link.download(what, setProgress);
        save(file);
        return tr`Saved ${file.name}`;
      },
    );

  return (
    <section aria-label={tr`Files`} class="files">
      <h2>{tr`Files`}</h2>
      <fieldset disabled={progress !== null}>
        <label>
          {tr`Upload songs or a skin`}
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
            {tr(LABELS[what])}
          </button>
        ))}
      </fieldset>
      {progress !== null && <progress value={progress} />}
      <p role="status">{tr(note)}</p>
    </section>
  );
}
