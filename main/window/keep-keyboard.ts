import type { BrowserWindow } from 'electron';

/** Keeps Windows from taking a player's scratches, or a guest's Windows key, as its shortcuts. */
export async function keepKeyboard(window: BrowserWindow): Promise<void> {
  const keyboard = await import('../../native-io/io/windows-keyboard.ts');
  let restoreShortcuts: (() => void) | null = null;

  const take = (): void => {
    restoreShortcuts ??= keyboard.suspendAccessibilityShortcuts();
  };
  const giveBack = (): void => {
    restoreShortcuts?.();
    restoreShortcuts = null;
  };
  window.on('focus', take).on('blur', giveBack);
  process.on('exit', giveBack);
  if (window.isFocused()) take();

  window.on('enter-full-screen', () => keyboard.setWindowsKeyBlocked(true));
  window.on('leave-full-screen', () => keyboard.setWindowsKeyBlocked(false));
  if (window.isFullScreen()) keyboard.setWindowsKeyBlocked(true);
}
