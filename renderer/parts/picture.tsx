import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

interface PictureProps {
  readonly url: string;
  readonly class?: string;
  readonly label?: string;
}

/** As an `img`, of which Chromium would keep the pixels long after. A broken picture is blank. */
export function Picture({ url, label, ...attributes }: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const holder = canvas.current?.getContext('bitmaprenderer');
    const gone = new AbortController();
    decode(url, gone.signal).then(
      (bitmap) => (gone.signal.aborted ? bitmap.close() : holder?.transferFromImageBitmap(bitmap)),
      () => undefined,
    );
    return () => {
      gone.abort();
      holder?.transferFromImageBitmap(null);
    };
  }, [url]);

  return (
    <canvas ref={canvas} role={label ? 'img' : undefined} aria-label={label} {...attributes} />
  );
}

async function decode(url: string, signal: AbortSignal): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(url, { signal })).blob());
}
