/** Version 0.21's names for the fields of 1.0. Its values mean the same. */
const RENAMED = new Map([
  ['initBPM', 'init_bpm'],
  ['judgeRank', 'judge_rank'],
  ['bpmNotes', 'bpm_events'],
  ['stopNotes', 'stop_events'],
  ['soundChannel', 'sound_channels'],
  ['bgaHeader', 'bga_header'],
  ['bgaNotes', 'bga_events'],
  ['layerNotes', 'layer_events'],
  ['poorNotes', 'poor_events'],
  ['ID', 'id'],
]);

/** Gives one object's fields their current names. In 0.21 every event calls its value `v`. */
export function withCurrentNames(json: unknown, nameOfV = 'v'): unknown {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) return json;

  return Object.fromEntries(
    Object.entries(json).map(([key, value]: [string, unknown]) => [
      key === 'v' ? nameOfV : (RENAMED.get(key) ?? key),
      value,
    ]),
  );
}
