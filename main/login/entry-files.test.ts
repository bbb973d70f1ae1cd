import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { desktopEntry, launchAgent } from './entry-files.ts';

test('a desktop entry keeps each argument one word, on one line', () => {
  const entry = desktopEntry(['/opt/My Games/vblank', '100% "$HOME"', 'a\\b\nHidden=true']);
  expect(entry.split('\n').slice(3)).toEqual([
    String.raw`Exec="/opt/My Games/vblank" "100%% \\"\\$HOME\\"" "a\\\\b\nHidden=true"`,
    '',
  ]);
});

test('a launch agent keeps each argument text', () => {
  const command = ['/Applications/Vblank', 'R&B </string><string>--json'];
  const document = parseDocument(launchAgent('label', command), { xmlMode: true });
  const [list] = DomUtils.getElementsByTagName('array', document);
  expect(list.children.map(DomUtils.textContent)).toEqual(command);
});
