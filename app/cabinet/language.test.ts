import { expect, it } from 'vitest';
import { languageAmong } from '../languages.ts';
import { inOperatorMenu, TestCabinet } from './cabinet.fixture.ts';

it.each([
  [['ja-JP', 'en-US'], 'ja'],
  [['fr-FR', 'ko_KR.UTF-8', 'en'], 'ko'],
  [['en-GB', 'ja'], 'en'],
  [['kok-IN', 'jam'], 'en'],
  [[], 'en'],
])('of %j takes %s', (preferred, language) => {
  expect(languageAmong(preferred)).toBe(language);
});

it('follows the system until the operator sets a language', () => {
  const cabinet = inOperatorMenu({}, { systemLanguage: 'ko' });
  expect(cabinet.view.language).toBe('ko');
  expect(cabinet.adjust('Language', 2).view.language).toBe('ja');
});

it("shows a player their own language, and the operator the cabinet's", () => {
  const cabinet = new TestCabinet({ settings: { language: 'ja' } }).boot();
  expect(cabinet.setOption('Language', -1).view.language).toBe('ko');
  expect(cabinet.press('test').view.language).toBe('ja');
});

it("forgets a guest's language with their game", () => {
  const cabinet = new TestCabinet({ settings: { coinMode: 'free' } }).boot();
  cabinet.press('p1.start', 'p1.key1', 'p1.key1').setOption('Language', 2);
  expect(cabinet.view.language).toBe('ja');
  cabinet.useMenu('End the game');
  while (cabinet.screen.name !== 'attract') cabinet.wait(1000);
  expect(cabinet.view.language).toBe('en');
});
