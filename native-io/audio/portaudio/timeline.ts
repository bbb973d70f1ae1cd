import { WASAPI, type OutputDevice } from '../../../app/devices/sound/output.ts';
import { WriteTimeline } from '../stream/write-timeline.ts';

/**
 * Windows takes 10 ms of sound at a time, and PortAudio polls for the room between sleeps. So its
 * writes can settle into coming up to a sleep late, whereas running dry costs a whole period.
 */
const WASAPI_POLL_US = 8500;

export function timelineFor({ hostApi }: OutputDevice): WriteTimeline {
  return new WriteTimeline(hostApi === WASAPI ? WASAPI_POLL_US : 0);
}
