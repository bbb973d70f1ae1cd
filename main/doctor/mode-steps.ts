import type { Screen, SignalTiming } from './screens.ts';
import type { WindowSystem } from './survey-display.ts';

/** The first suits every version from 9, and the second is the fast mode of 27 to 31. */
const CABINET_RATES_HZ = [59.95, 120];

/** 1080p as CTA-861 times it, at 60 and at 120 Hz alike. */
const FULL_HD: SignalTiming = {
  horizontal: [1920, 2008, 2052, 2200],
  vertical: [1080, 1084, 1089, 1125],
  flags: '+hsync +vsync',
};

/** The same signal at another rate: only the pixel clock changes. */
function modeline({ horizontal, vertical, flags }: SignalTiming, hz: number): string {
  const clockMhz = (horizontal[3] * vertical[3] * hz) / 1e6;
  return [clockMhz.toFixed(3), ...horizontal, ...vertical, flags].join(' ').trim();
}

function x11Steps(screen: Screen | undefined): string[] {
  const output = screen?.name ?? 'OUTPUT';
  const timing = screen?.timing ?? FULL_HD;

  return CABINET_RATES_HZ.flatMap((hz) => {
    const mode = `${timing.horizontal[0]}x${timing.vertical[0]}_${hz}`;
    return [
      `For ${hz} Hz:`,
      `  xrandr --newmode ${mode} ${modeline(timing, hz)}`,
      `  xrandr --addmode ${output} ${mode}`,
      `  xrandr --output ${output} --mode ${mode}`,
    ];
  });
}

function waylandSteps(screen: Screen | undefined): string[] {
  const { name, width, height } = screen ?? { name: 'OUTPUT', width: 1920, height: 1080 };
  return [
    'On Sway, labwc and other wlroots compositors:',
    ...CABINET_RATES_HZ.map(
      (hz) => `  wlr-randr --output ${name} --custom-mode ${width}x${height}@${hz}Hz`,
    ),
    'On GNOME and KDE, pick 59.94, 59.95 or 120 Hz in the display settings.',
  ];
}

const STEPS: Readonly<Record<WindowSystem, (screen: Screen | undefined) => string[]>> = {
  x11: x11Steps,
  wayland: waylandSteps,
  windows: () => [
    'Pick the rate in Settings > System > Display > Advanced display.',
    'If 59.95 Hz is not listed, add it as a custom resolution in the graphics driver.',
    `For 1920x1080, use totals of ${FULL_HD.horizontal[3]} by ${FULL_HD.vertical[3]}.`,
  ],
  macos: () => [
    'Pick a fixed rate, not ProMotion or Variable, in System Settings > Displays > Refresh rate.',
    'macOS has no setting for custom modes; the nearest to 59.95 Hz is 59.94 Hz.',
  ],
};

/** How the user sets a cabinet's rate on this system. */
export function modeSteps(system: WindowSystem, screen: Screen | undefined): string {
  return [...STEPS[system](screen), 'Set 120 Hz only on a display that is made for it.'].join('\n');
}
