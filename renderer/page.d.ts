declare module '*.css';

/** The preload script puts it there. */
declare const vblank: import('../app/cabinet/messages.ts').Bridge;
