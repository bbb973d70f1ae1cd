import { lastIndexUpTo } from '../../app/rules/chart/binary-search.ts';
import type { BgaLayer, Chart, Crop, ImageCue } from '../../app/rules/chart/chart.ts';
import type { Painter } from '../gpu/painter.ts';
import type { Box } from '../gpu/picture-quad.ts';
import type { Stage } from '../gpu/stage.ts';
import { BLACK, PALETTE, WHITE } from '../theme/palette.ts';
import type { BgaImage, BgaImages } from './bga-images.ts';
import type { Moment } from './moment.ts';

/** The canvas that BMS images were drawn for. A smaller one sits at its top, unscaled. */
const CLASSIC_SIZE = 256;
const MISS_US = 500_000;
const DIMMED = 0x555555;

const timeOf = (cue: ImageCue): number => cue.timeUs;

function cueAt(chart: Chart, layer: BgaLayer, timeUs: number): ImageCue | null {
  const cue = chart.bga[layer][lastIndexUpTo(chart.bga[layer], timeOf, timeUs)];
  return cue && cue.timeUs <= timeUs ? cue : null;
}

function placeIn(box: Box, image: BgaImage): Box {
  const longest = Math.max(image.width, image.height);
  const isClassic = longest <= CLASSIC_SIZE && !image.isVideo;
  const scale = box.width / (isClassic ? CLASSIC_SIZE : longest);
  const [width, height] = [image.width * scale, image.height * scale];
  const y = isClassic ? box.y : box.y + (box.height - height) / 2;
  return { x: box.x + (box.width - width) / 2, y, width, height };
}

/** What lies outside the picture, or would outside the canvas, is left out. */
function placeCrop(box: Box, image: BgaImage, crop: Crop): { box: Box; part: Box } {
  const clipped = (
    from: number,
    size: number,
    to: number,
    imageSize: number,
  ): [number, number, number] => {
    const skipped = Math.max(0, -from, -to);
    return [
      from + skipped,
      to + skipped,
      Math.max(0, Math.min(size, imageSize - from, CLASSIC_SIZE - to) - skipped),
    ];
  };
  const [x, toX, width] = clipped(crop.x, crop.width, crop.toX, image.width);
  const [y, toY, height] = clipped(crop.y, crop.height, crop.toY, image.height);
  const scale = box.width / CLASSIC_SIZE;
  return {
    box: {
      x: box.x + toX * scale,
      y: box.y + toY * scale,
      width: width * scale,
      height: height * scale,
    },
    part: {
      x: x / image.width,
      y: y / image.height,
      width: width / image.width,
      height: height / image.height,
    },
  };
}

interface Shown {
  readonly image: BgaImage;
  readonly crop: Crop | undefined;
}

/** The song's pictures. They go on the backdrop, and only when they change. */
export class Bga {
  readonly #images: BgaImages | null;
  #shown: readonly (Shown | undefined)[] = [];
  #shownRevision = 0;

  constructor(images: BgaImages | null) {
    this.#images = images;
  }

  draw({ live, backdrop }: Stage, moment: Moment, isDimmed: boolean): void {
    const { order, layout, feedback, chartUs } = moment;
    const rate = order.setup.options.ratePercent / 100;
    const imageOf = (layer: BgaLayer, sinceUs?: number): Shown | undefined => {
      const cue = cueAt(order.chart, layer, chartUs);
      if (!cue) return undefined;
      this.#images?.playAt(cue.image, (sinceUs ?? chartUs - cue.timeUs) * rate, rate * order.speed);
      const image = this.#images?.get(cue.image);
      return image && { image, crop: cue.crop };
    };

    // Videos run on under a miss image.
    const layers = [imageOf('base'), imageOf('overlay'), imageOf('secondOverlay')];
    const missProgress = feedback.progress(feedback.missAtUs, MISS_US);
    const miss = missProgress < 1 ? imageOf('miss', missProgress * MISS_US) : undefined;
    const shown = miss ? [miss] : layers;
    if (!shown.some(Boolean) && !this.#hasPictures(order.chart)) drawStandIn(live, moment);

    const revision = shown.reduce((sum, each) => sum + (each?.image.revision ?? 0), 0);
    const isSame = layers.every(
      (_, at) =>
        shown[at]?.image === this.#shown[at]?.image && shown[at]?.crop === this.#shown[at]?.crop,
    );
    if (isSame && revision === this.#shownRevision) return;
    this.#shown = shown;
    this.#shownRevision = revision;

    const canvas = layout.bga;
    const placed = shown.map(
      (each) =>
        each && {
          texture: each.image.texture,
          ...(each.crop
            ? placeCrop(canvas, each.image, each.crop)
            : { box: placeIn(canvas, each.image), part: undefined }),
        },
    );
    const isCovered =
      placed[0]?.box.width === canvas.width && placed[0].box.height === canvas.height;
    if (!isCovered) backdrop.rect(canvas.x, canvas.y, canvas.width, canvas.height, BLACK);
    placed.forEach((each, at) => {
      if (each)
        backdrop.picture(each.texture, each.box, at === 0 ? 'opaque' : 'black-is-clear', {
          part: each.part,
          colour: isDimmed ? DIMMED : WHITE,
        });
    });
  }

  #hasPictures({ bga }: Chart): boolean {
    return [bga.base[0], bga.overlay[0], bga.secondOverlay[0]].some((cue) =>
      this.#images?.get(cue?.image ?? null),
    );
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
