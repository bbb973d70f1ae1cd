import { passed, type Finding } from './finding.ts';

/** Its absence is no fault, since every song plays without it. */
export function checkFfmpeg(program: string | null): Finding {
  if (program !== null) return passed('ffmpeg', `${program} converts older videos.`);
  return passed(
    'ffmpeg',
    'It is not installed, so songs with MPEG, AVI or WMV video show their still images only.',
    'To see those videos, install ffmpeg so that it is on PATH.',
  );
}
