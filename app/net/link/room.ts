// What the host decides: who has a seat, whose turn it is, and when a song starts.
import { MOST_SEATS, type Room, type Status } from './messages.ts';

/** Time for the start to reach everyone. A cabinet that hears of it later shortens its lead-in. */
const START_DELAY_US = 500_000;
/** Longer than a result screen and the loading of a song. */
const WAIT_FOR_READY_US = 45_000_000;
/** Longer than any cabinet's song timer. */
const WAIT_FOR_PICK_US = 200_000_000;

export const EMPTY_ROOM: Room = { round: 0, seats: [], picker: null, song: null, start: null };

export interface Member extends Pick<Status, 'pick' | 'part'> {
  readonly id: string;
}

/** `queue` is all who want a seat, in order. `waitedUs` counts from the last change of turn or song. */
export function hostRoom(
  before: Room,
  queue: readonly Member[],
  nowUs: number,
  waitedUs: number,
): Room {
  const members = queue.slice(0, MOST_SEATS);
  const seats = members.map(({ id }) => id);
  // The turn of one who has left goes on from the seat before theirs.
  const upToPicker = before.seats.slice(0, before.seats.indexOf(before.picker ?? '') + 1);
  const room = {
    ...before,
    seats,
    picker: upToPicker.findLast((id) => seats.includes(id)) ?? null,
  };
  const { song, start } = room;
  if (song === null)
    return awaitPick(room, members, room.picker !== before.picker || waitedUs > WAIT_FOR_PICK_US);

  const stages = members.map(({ part }) => (part?.seed === song.seed ? part.stage : null));
  if (start !== null) {
    return stages.includes('ready') || stages.includes('playing') ? room : nextRound(room);
  }
  if (stages.includes(null) && waitedUs < WAIT_FOR_READY_US) return room;

  const players = room.seats.filter((_, seat) => stages[seat] === 'ready');
  return { ...room, start: { atUs: nowUs + START_DELAY_US, players } };
}

function awaitPick(room: Room, members: readonly Member[], isTurnOver: boolean): Room {
  if (members.length < 2) return { ...room, picker: null };

  const picker = members.find(({ id }) => id === room.picker);
  if (!picker || isTurnOver) return nextRound(room);
  return picker.pick?.round === room.round ? { ...room, song: picker.pick.song } : room;
}

function nextRound({ round, seats, picker }: Room): Room {
  const next = seats[(seats.indexOf(picker ?? '') + 1) % seats.length] ?? null;
  return { round: round + 1, seats, picker: next, song: null, start: null };
}
