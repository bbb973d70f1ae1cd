// What each system reads to start a program at login, given that program and its arguments.

/** An XDG autostart entry. */
export function desktopEntry(command: readonly string[]): string {
  return [
    '[Desktop Entry]',
    'Type=Application',
    'Name=Vblank',
    `Exec=${command.map(quoteForDesktopEntry).join(' ')}`,
    '',
  ].join('\n');
}

/** The format escapes three times over: in the argument, in the value, and against field codes. */
function quoteForDesktopEntry(argument: string): string {
  const quoted = `"${argument.replace(/["`$\\]/g, '\\$&')}"`;
  return quoted
    .replaceAll('\\', '\\\\')
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r')
    .replaceAll('%', '%%');
}

/** A launchd agent. Unlike a login item of macOS, it takes arguments. */
export function launchAgent(label: string, command: readonly string[]): string {
  const strings = command.map((argument) => `<string>${escapeXml(argument)}</string>`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
  <dict>
    <key>Label</key>
    <string>${label}</string>
    <key>ProgramArguments</key>
    <array>${strings.join('')}</array>
    <key>ProcessType</key>
    <string>Interactive</string>
    <key>RunAtLoad</key>
    <true/>
  </dict>
</plist>
`;
}

function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
