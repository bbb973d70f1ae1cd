declare module '*.css';

/** The preload script puts it there. */
declare const vblank: import('../app/cabinet/messages.ts').Bridge;

declare module '*.lua?raw' {
  const source: string;
  export default source;
}
