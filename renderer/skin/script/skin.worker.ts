// The thread on which one skin's code runs. It has no bridge to the main process, and the page can
// end it whatever it is doing.
import { messageOf } from '../../../app/errors.ts';
import { skinPathOf } from '../../../app/skin/look-order.ts';
import type { LiveResults } from './script-runner.ts';
import { SkinProgram } from './skin-program.ts';
import type { WorkerNews, WorkerOrder, WorkerSource } from './worker-messages.ts';

const WASM_URL = new URL('lua.wasm', import.meta.url).href;

let running: { program: SkinProgram; results: LiveResults; isBusy: Int32Array } | null = null;

function tell(news: WorkerNews): void {
  postMessage(news);
}

function open(source: WorkerSource): Promise<SkinProgram> {
  // Lua's `require` cannot wait.
  const read = (file: string): Uint8Array => {
    const request = new XMLHttpRequest();
    request.open('GET', skinPathOf(source.packageName, file), false);
    request.responseType = 'arraybuffer';
    request.send();
    const bytes = new Uint8Array(request.response as ArrayBuffer);
    if (request.status !== 200) throw new Error(`${file}: ${new TextDecoder().decode(bytes)}`);
    return bytes;
  };
  return SkinProgram.open({ ...source, read }, Math.random, WASM_URL);
}

async function obey(order: WorkerOrder): Promise<void> {
  switch (order.kind) {
    case 'header':
      tell({ kind: 'header', header: (await open(order.source)).readHeader() });
      return;
    case 'load': {
      const program = await open(order.source);
      const { skin, results } = program.load(order.settings, order.facts);
      program.runFrame(order.facts);
      running = results && { program, results, isBusy: order.isBusy };
      tell({ kind: 'load', skin, results });
      return;
    }
    case 'frame':
      if (!running) return;
      if (running.program.runFrame(order.facts))
        tell({ kind: 'texts', texts: running.results.texts });
      Atomics.store(running.isBusy, 0, 0);
  }
}

addEventListener('message', ({ data }: MessageEvent<WorkerOrder>) => {
  obey(data).catch((error: unknown) => tell({ kind: 'failure', cause: messageOf(error) }));
});
