import { describe, expect, it } from 'vitest';
import { readingOf, settingsOf } from '../../rules/timing/timing.fixture.ts';
import { inOperatorMenu, TestCabinet } from '../../cabinet/cabinet.fixture.ts';

const savedReading = readingOf(settingsOf(20), () => 16_000);
const booted = (settings) => new TestCabinet({ settings, savedReading }).boot();

describe('the monitor check', () => {
  it.each([
    [{ era: 'modern' }, 'select'],
    [{ era: 13 }, 'select'],
    [{ era: 13, correctToMeasuredRate: true }, 'monitor-check'],
    [{ era: 14 }, 'monitor-check'],
    [{ era: 20 }, 'monitor-check'],
    [{ era: 20, reuseMonitorCheck: true }, 'select'],
    [{ era: 20, reuseMonitorCheck: true, resolution: 'sd' }, 'monitor-check'],
  ])('with %j, boot leads to %s', (settings, name) => {
    expect(booted(settings).screen.name).toBe(name);
  });

  it('shows its result, then goes on and stores it', () => {
    const cabinet = booted({ era: 20 }).measure(62.5);
    expect(cabinet.wait(2000).shownFacts['Frame rate']).toBe('62.500 Hz');

    const { reading, savedReading: saved } = cabinet.wait(1000).model;
    expect([cabinet.screen.name, reading.meanFrameUs]).toEqual(['select', 16_000]);
    expect(saved).toBe(reading);
  });

  it('can be skipped with a white key only when the last result holds', () => {
    expect(booted({ era: 20 }).press('p1.key1').model.reading).toBe(savedReading);
    expect(booted({ era: 16 }).press('p1.key1').screen.name).toBe('monitor-check');
  });

  it('ignores a reading that was taken under other conditions', () => {
    const cabinet = booted({ era: 16 }).tell('onReading', savedReading);
    expect(cabinet.screen.run).not.toBeNull();
  });

  it('with an unfitting rate offers to measure again or go on, and goes on if left alone', () => {
    const unfitting = () => booted({ era: 27 }).measure(72).wait(10_000);

    expect(unfitting().press('p1.key2').screen.run).not.toBeNull();
    expect(unfitting().press('p1.key1').screen.name).toBe('select');
    expect(unfitting().wait(5000).screen.name).toBe('select');
  });

  it.each([
    ['Resolution', 'monitor-check'],
    ['Scaling', 'select'],
  ])('after a change of %s, leaving the menu leads to %s', (label, name) => {
    const cabinet = inOperatorMenu({ era: 20 }).choose('Screen').adjust(label, 1);
    expect(cabinet.choose('Back', 'Game mode').screen.name).toBe(name);
  });

  it('is not escaped by way of the menu', () => {
    expect(booted({ era: 16 }).press('test').choose('Game mode').screen.name).toBe('monitor-check');
  });

  it('runs again from the menu, and returns to it', () => {
    const cabinet = inOperatorMenu({ era: 20 }).choose('Screen', 'Monitor check again');
    expect(cabinet.measure(59.9).wait(3000).shownFacts['Monitor check']).toBe('59.900 Hz');
  });
});
