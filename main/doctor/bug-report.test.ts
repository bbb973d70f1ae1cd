import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../app/model/settings/settings.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { writeBugReport } from './bug-report.ts';

test('a report has the settings and the log, and no PIN, token, code or card number', async () => {
  const secrets = {
    operatorPin: '7351',
    serverToken: 'a"token-1234',
    linkCode: 'OUR CODE',
    spiceApiPassword: 'sesame',
  };
  const serverUrl = 'https://me:p@ssword@scores.example';
  const pathOf = folderOf({
    log: [
      `Refused ${secrets.serverToken} at ${serverUrl}`,
      'No answer for E0040100AABBCCDD, shown as e004 0100 aabb ccdd',
      'Cannot read https://tables.example/t.html?key=sesame',
    ].join('\r\n'),
  });

  await writeBugReport(pathOf('report.json'), {
    version: '1.2.3',
    settings: { ...DEFAULT_SETTINGS, ...secrets, serverUrl, era: 16 },
    logFile: pathOf('log'),
    facts: { findings: [{ message: `Sent ${secrets.serverToken}` }] },
  });

  const { machine, ...rest } = JSON.parse(readFileSync(pathOf('report.json'), 'utf8'));
  expect(machine.cores).toBeGreaterThan(0);
  expect(JSON.stringify(rest)).not.toMatch(/7351|token-|OUR CODE|ssword@|aabb|sesame/i);
  expect(rest).toMatchObject({
    versions: { vblank: '1.2.3' },
    settings: { era: 16 },
    log: [
      'Refused [hidden] at https://[hidden]@scores.example',
      'No answer for [hidden], shown as [hidden]',
      'Cannot read https://tables.example/t.html?[hidden]',
    ],
  });
});
