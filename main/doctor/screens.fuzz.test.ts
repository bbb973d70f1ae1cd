import fc from 'fast-check';
import { it } from 'vitest';
import { damagedText, runs } from '../../app/fuzz.fixture.ts';
import { parseVideoControllers, parseWlrRandr, parseXrandr } from './screens.ts';

const XRANDR = `HDMI-1 connected primary
  1920x1080 (0x48) 138.500MHz +HSync -VSync *current
        h: width  1920 start 1968 end 2000 total 2080 skew    0 clock  66.59KHz
        v: height 1080 start 1083 end 1088 total 1111           clock  59.93Hz
`;

it.each([
  ['xrandr', parseXrandr, XRANDR],
  ['wlr-randr', parseWlrRandr, 'DP-1 "A"\n  Modes:\n    2560x1440 px, 143.912003 Hz (current)\n'],
  ['Windows', parseVideoControllers, '1920 1080 59|Adapter\n'],
])('a damaged listing of %s gives no more screens than it had', (_, parse, listing) => {
  const property = fc.property(
    damagedText(fc.constant(listing)),
    (text) => parse(text).length <= 1,
  );
  fc.assert(property, runs(200));
});
