import { lastIndexUpTo } from '../../app/chart/binary-search.ts';
import type { BgaLayer, Chart, ImageCue } from '../../app/chart/chart.ts';
import type { Painter } from '../gpu/painter.ts';
import type { Box } from '../gpu/picture-quad.ts';
import type { Stage } from '../gpu/stage.ts';
import { BLACK, PALETTE } from '../palette.ts';
import type { BgaImage, BgaImages } from './bga-images.ts';
import type { Moment } from './moment.ts';

/** The canvas that BMS images were drawn for. A smaller one sits at its top, unscaled. */
const CLASSIC_SIZE = 256;
const MISS_US = 500_000;

const timeOf = (cue: ImageCue): number => cue.timeUs;

function imageAt(chart: Chart, layer: BgaLayer, timeUs: number): number | null {
  const cue = chart.bga[layer][lastIndexUpTo(chart.bga[layer], timeOf, timeUs)];
  return cue && cue.timeUs <= timeUs ? cue.image : null;
}

function placeIn(box: Box, image: BgaImage): Box {
  const longest = Math.max(image.width, image.height);
  const scale = box.width / Math.max(CLASSIC_SIZE, longest);
  const [width, height] = [image.width * scale, image.height * scale];
  const y = longest <= CLASSIC_SIZE ? box.y : box.y + (box.height - height) / 2;
  return { x: box.x + (box.width - width) / 2, y, width, height };
}

/** The song's pictures. They go on the backdrop, and only when they change. */
export class Bga {
  readonly #images: BgaImages | null;
  #shown: readonly (BgaImage | undefined)[] = [];

  constructor(images: BgaImages | null) {
    this.#images = images;
  }

  draw({ live, backdrop }: Stage, moment: Moment): void {
    const { order, layout, feedback, chartUs } = moment;
    const imageOf = (layer: BgaLayer): BgaImage | undefined =>
      this.#images?.get(imageAt(order.chart, layer, chartUs));

    const miss = feedback.progress(feedback.missAtUs, MISS_US) < 1 ? imageOf('miss') : undefined;
    const [base, overlay] = miss ? [miss] : [imageOf('base'), imageOf('overlay')];
    if (!base && !overlay && !this.#hasPictures(order.chart)) drawStandIn(live, moment);
    if (base === this.#shown[0] && overlay === this.#shown[1]) return;
    this.#shown = [base, overlay];

    const box = layout.bga;
    const baseBox = base && placeIn(box, base);
    const isCovered = baseBox?.width === box.width && baseBox.height === box.height;
    if (!isCovered) backdrop.rect(box.x, box.y, box.width, box.height, BLACK);
    if (base && baseBox) backdrop.picture(base.texture, baseBox, 'opaque');
    if (overlay) backdrop.picture(overlay.texture, placeIn(box, overlay), 'black-is-clear');
  }

  #hasPictures({ bga }: Chart): boolean {
    return [bga.base[0], bga.overlay[0]].some((cue) => this.#images?.get(cue?.image ?? null));
  }
}

/** Where a song has no picture: a bar for each lane, which its notes kick. */
function drawStandIn(painter: Painter, { layout, feedback, pulse }: Moment): void {
  const box = layout.bga;
  const lanes = layout.fields.flatMap((field) => field.lanes.filter((lane) => lane.isUsed));
  const pitch = (box.width * 0.8) / lanes.length;
  const middleY = box.y + box.height / 2;

  lanes.forEach(({ lane, kind }, index) => {
    const kick = Math.max(
      0,
      1 - feedback.progress(feedback.lanes[lane]?.flashAtUs ?? -Infinity, 450_000),
    );
    const height = box.height * (0.015 + 0.02 * pulse + 0.24 * kick ** 2);
    const x = box.x + box.width * 0.1 + (index + 0.36) * pitch;
    const colour = kind === 'white' ? PALETTE.cyan : PALETTE.magenta;
    painter.beam(x, middleY - height, pitch * 0.28, height, colour, 0.9);
    painter.beam(x, middleY + height / 2, pitch * 0.28, -height / 2, colour, 0.35);
  });
}
