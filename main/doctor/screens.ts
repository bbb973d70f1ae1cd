/** The shape of a video signal. Its rate is the pixel clock over the two totals. */
export interface SignalTiming {
  readonly horizontal: Sweep;
  readonly vertical: Sweep;
  readonly flags: string;
}

type Sweep = readonly [shown: number, syncStart: number, syncEnd: number, total: number];

export interface Screen {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Null where the system does not tell, as on a virtual screen. */
  readonly hz: number | null;
  /** Only X11 tells it. */
  readonly timing: SignalTiming | null;
}

/** Splits a listing before each line that is not indented. */
function sectionsOf(listing: string): string[] {
  return listing.split(/^(?=\S)/m);
}

const XRANDR_CURRENT_MODE = / ([\d.]+)MHz(.*?) \*current.*\n\s*h:(.*)\n\s*v:(.*)/;

/** Reads `xrandr --verbose`. The primary screen comes first. */
export function parseXrandr(listing: string): Screen[] {
  const isPrimary = (section: string): number => Number(/^\S+ connected primary/.test(section));

  return sectionsOf(listing)
    .sort((a, b) => isPrimary(b) - isPrimary(a))
    .flatMap((section) => {
      const name = /^(\S+) connected/.exec(section)?.[1];
      const mode = XRANDR_CURRENT_MODE.exec(section);
      return name && mode ? [xrandrScreen(name, mode)] : [];
    });
}

function xrandrScreen(name: string, [, mhz, flags = '', h = '', v = '']: string[]): Screen {
  const [width = 0, hStart = 0, hEnd = 0, hTotal = 0] = numbersIn(h);
  const [height = 0, vStart = 0, vEnd = 0, vTotal = 0, roundedHz = 0] = numbersIn(v);
  if (roundedHz === 0 || /interlace|doublescan/i.test(flags)) {
    return { name, width, height, hz: roundedHz || null, timing: null };
  }

  const timing: SignalTiming = {
    horizontal: [width, hStart, hEnd, hTotal],
    vertical: [height, vStart, vEnd, vTotal],
    flags: flags.trim().toLowerCase(),
  };
  // The listed rate has two decimals, which can be 10 ms out after two minutes.
  return { name, width, height, hz: (Number(mhz) * 1e6) / (hTotal * vTotal), timing };
}

function numbersIn(text: string): number[] {
  return (text.match(/[\d.]+/g) ?? []).map(Number);
}

export function parseWlrRandr(listing: string): Screen[] {
  return sectionsOf(listing).flatMap((section) => {
    const name = /^\S+/.exec(section)?.[0];
    const mode = /^\s+(\d+x\d+ px.*)\(.*current\)/m.exec(section)?.[1];
    return name && mode ? [screenOf(name, mode)] : [];
  });
}

/** Reads lines of `WIDTH HEIGHT RATE|NAME`, one for each graphics adapter. */
export function parseVideoControllers(listing: string): Screen[] {
  return [...listing.matchAll(/^(\d+ \d+ \d*)\|(.*)$/gm)].map(([, mode = '', name = '']) => {
    const screen = screenOf(name, mode);
    // Windows names 59.94 Hz as 59 and 119.88 Hz as 119.
    const isTelevisionRate = screen.hz !== null && (screen.hz + 1) % 60 === 0;
    return isTelevisionRate ? { ...screen, hz: (screen.hz + 1) / 1.001 } : screen;
  });
}

interface DisplaysProfile {
  readonly SPDisplaysDataType: {
    readonly spdisplays_ndrvs?: {
      readonly _name: string;
      readonly _spdisplays_resolution?: string;
      readonly spdisplays_main?: string;
    }[];
  }[];
}

/** Reads `system_profiler -json SPDisplaysDataType`. The main screen comes first. */
export function parseDisplaysProfile(json: string): Screen[] {
  const isMain = (flag?: string): number => Number(flag === 'spdisplays_yes');

  return (JSON.parse(json) as DisplaysProfile).SPDisplaysDataType.flatMap(
    (adapter) => adapter.spdisplays_ndrvs ?? [],
  )
    .sort((a, b) => isMain(b.spdisplays_main) - isMain(a.spdisplays_main))
    .flatMap(({ _name: name, _spdisplays_resolution: mode }) =>
      mode ? [screenOf(name, mode)] : [],
    );
}

/** From any text that gives width, height and perhaps a rate, in that order. */
function screenOf(name: string, mode: string): Screen {
  const [width = 0, height = 0, hz = 0] = numbersIn(mode);
  // A rate of 0 or 1 stands for the hardware's default.
  return { name, width, height, hz: hz > 1 ? hz : null, timing: null };
}
