import { createHash } from 'node:crypto';
import { truncateSync } from 'node:fs';
import { relative } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { CHART_LIMITS } from '../../app/rules/chart/limits.ts';
import { folderOf } from './folder.fixture.ts';
import { isChartFile, loadChart } from './load-chart.ts';

const load = (path) => loadChart(path, () => 1);

const WRITERS = {
  bms: (title) => {
    const header = [
      '*---------------------- HEADER FIELD',
      '#player 1',
      `#title ${title}`,
      '#bpm 120',
    ];
    return [...header, '#wav01 a.wav', '#00111:01', '\x1a'].join('\r\n');
  },
  bmson: (title) => {
    const sound_channels = [{ name: 'a.wav', notes: [{ x: 1, y: 960 }] }];
    return `${JSON.stringify({ info: { title, init_bpm: 120 }, sound_channels })}\r\n\x1a`;
  },
};

describe('loadChart', () => {
  it('knows charts by their extension', () => {
    const names = ['a.bms', 'a.BME', 'a.Bml', 'a.bmson', 'a.pms', 'a.bms.bak', 'bms'];
    expect(names.filter(isChartFile)).toEqual(names.slice(0, 4));
  });

  it('gives an absolute path, and hashes of the raw bytes', () => {
    const bytes = iconv.encode(WRITERS.bms('夜明けのうた'), 'cp932');
    const path = folderOf({ 'a.BMS': bytes })('a.BMS');
    const hash = (algorithm) => createHash(algorithm).update(bytes).digest('hex');

    const loaded = load(relative('.', path));
    expect(loaded).toMatchObject({ path, md5: hash('md5'), sha256: hash('sha256') });
  });

  describe.each(['bms', 'bmson'])('%s', (format) => {
    it.each([
      ['cp932', false, '夜明けのうた'],
      ['cp949', false, '새벽의 노래'],
      ['utf-8', false, '夜明けのうた é'],
      ['utf-8', true, '夜明けのうた é'],
      ['utf-16le', true, '夜明けのうた é'],
      ['utf-16be', true, '夜明けのうた é'],
      ['utf-16le', false, '夜明けのうた é'],
      ['utf-16be', false, '夜明けのうた é'],
    ])('reads %s, byte-order mark %s', (encoding, addBOM, title) => {
      const name = `a.${format}`;
      const bytes = iconv.encode(WRITERS[format](title), encoding, { addBOM });

      const { chart } = load(folderOf({ [name]: bytes })(name));
      expect(chart).toMatchObject({ info: { title }, notes: [{ timeUs: 2e6 }], warnings: [] });
    });
  });

  it.each([
    ['utf-8', '夜明けのうた'],
    ['cp949', '새벽의 노래'],
    ['utf-16le', '夜明けのうた'],
  ])('reads %s under a heading that starts as a bitmap does', (encoding, title) => {
    const bytes = iconv.encode(`BMS of the year\r\n${WRITERS.bms(title)}`, encoding);
    expect(load(folderOf({ 'a.bms': bytes })('a.bms')).chart.info.title).toBe(title);
  });

  it('reads UTF-8 whose title comes after all the notes', () => {
    const notes = Array.from({ length: 20_000 }, (_, y) => ({ x: 1, y }));
    const info = { init_bpm: 120, title: '夜明け' };
    const path = folderOf({ 'a.bmson': JSON.stringify({ sound_channels: [{ notes }], info }) });
    expect(load(path('a.bmson')).chart.info.title).toBe('夜明け');
  });

  it.each([
    ['gone.bms', 'the file does not exist'],
    ['song', 'this is a folder'],
    ['empty.bms', 'the file is empty'],
    ['huge.bms', 'the file is too large: the limit is 32 MiB'],
    ['picture.bms', 'not a BMS chart'],
    ['nine.pms', 'unsupported mode'],
    ['song/readme.txt', 'not a chart'],
  ])('names %s and the cause', (name, cause) => {
    const pathOf = folderOf({
      'song/readme.txt': 'Hello',
      'empty.bms': '',
      'huge.bms': '',
      'picture.bms': Buffer.from('89504e470d0a1a0a0000000d49484452000000010000', 'hex'),
      'nine.pms': '#00111:01',
    });
    truncateSync(pathOf('huge.bms'), CHART_LIMITS.fileBytes + 1);

    expect(() => load(pathOf(name))).toThrow(`${pathOf(name)}: ${cause}`);
  });
});
