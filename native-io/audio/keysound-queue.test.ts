import { expect, it } from 'vitest';
import { KeysoundQueue, PLAY, QUEUE_CAPACITY, STOP } from './keysound-queue.ts';

function drain(queue: KeysoundQueue) {
  const commands: number[][] = [];
  queue.drain({ receive: (...command) => commands.push(command) });
  return commands;
}

it('carries commands in order to another view of its memory, lap after lap', () => {
  const writer = new KeysoundQueue();
  const reader = new KeysoundQueue(writer.buffer);

  for (let lap = 0; lap < QUEUE_CAPACITY; lap++) {
    writer.play(1, lap, 30_000_000_000);
    writer.stop(0, lap, -5);
    expect(drain(reader)).toEqual([
      [PLAY, 1, lap, 30_000_000_000],
      [STOP, 0, lap, -5],
    ]);
  }
});

it('drops what it has no room for', () => {
  const queue = new KeysoundQueue();
  for (let sound = 0; sound < QUEUE_CAPACITY + 9; sound++) queue.play(0, sound, 0);

  const sounds = drain(queue).map(([, , sound]) => sound);
  expect(sounds).toEqual([...Array(QUEUE_CAPACITY).keys()]);
});
