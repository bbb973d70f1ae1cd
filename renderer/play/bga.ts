import { lastIndexUpTo } from '../../app/rules/chart/binary-search.ts';
import type { BgaLayer, Chart, ImageCue } from '../../app/rules/chart/chart.ts';
import type { FactKeeper } from '../../app/skin/facts/fact-keeper.ts';
import type { BgaFacts } from '../../app/skin/facts/facts.ts';
import type { BgaImages } from './bga-images.ts';

const MISS_US = 500_000;
const LAYERS = ['base', 'overlay', 'secondOverlay'] as const;

const timeOf = (cue: ImageCue): number => cue.timeUs;

function cueAt(chart: Chart, layer: BgaLayer, timeUs: number): ImageCue | null {
  const cue = chart.bga[layer][lastIndexUpTo(chart.bga[layer], timeOf, timeUs)];
  return cue && cue.timeUs <= timeUs ? cue : null;
}

export function hasBga({ bga }: Chart, images: BgaImages | null): boolean {
  return LAYERS.some((layer) =>
    images?.get(bga[layer].find(({ image }) => image !== null)?.image ?? null),
  );
}

/** The song's pictures at a moment. It also tells their videos where to be. */
export function bgaLayersAt(
  chartUs: number,
  { order, sinceMissUs }: FactKeeper,
  images: BgaImages | null,
): BgaFacts['layers'] {
  const rate = order.setup.options.ratePercent / 100;
  const layerOf = (layer: BgaLayer, sinceUs?: number): BgaFacts['layers'][number] => {
    const cue = cueAt(order.chart, layer, chartUs);
    if (!cue) return undefined;
    images?.playAt(cue.image, (sinceUs ?? chartUs - cue.timeUs) * rate, rate * order.speed);
    const picture = images?.get(cue.image);
    return picture && { picture, crop: cue.crop };
  };

  // Videos run on under a miss image.
  const layers = LAYERS.map((layer) => layerOf(layer));
  const miss = sinceMissUs < MISS_US ? layerOf('miss', sinceMissUs) : undefined;
  return miss ? [miss] : layers;
}
