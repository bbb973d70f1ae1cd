import { type Artwork, frameFile, type Loop, MISS_FILE, STAGE_FILE } from './artwork.ts';
import { Canvas } from './canvas.ts';
import { missPicture } from './miss-picture.ts';
import { encodePngs } from './png.ts';

const FRAME_SIZE = 512;
const STAGE_SIZE = { width: 640, height: 480 };
/** Fewer colours make smaller files. */
const COLOR_COUNTS = { frame: 200, miss: 32, stage: 256 };

/** Every picture of a song, by file name. */
export function pictureFiles({ shots, drawCover }: Artwork): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();

  // A loop may return at another speed, under the same name.
  const loops = Object.values(shots).flatMap(({ base, overlay }) => [base, overlay]);
  for (const loop of new Map(loops.map((each) => [each.name, each])).values()) {
    const pngs = encodePngs(framesOf(loop), COLOR_COUNTS.frame);
    pngs.forEach((png, frame) => files.set(frameFile(loop, frame), png));
  }

  const stage = new Canvas(STAGE_SIZE.width, STAGE_SIZE.height);
  drawCover(stage);
  files.set(STAGE_FILE, encodePngs([stage], COLOR_COUNTS.stage)[0]!);

  const cover = new Canvas(FRAME_SIZE, FRAME_SIZE);
  drawCover(cover);
  files.set(MISS_FILE, encodePngs([missPicture(cover)], COLOR_COUNTS.miss)[0]!);

  return files;
}

function framesOf({ frames, draw }: Loop): Canvas[] {
  return Array.from({ length: frames }, (_, frame) => {
    const canvas = new Canvas(FRAME_SIZE, FRAME_SIZE);
    draw(canvas, frame / frames);
    return canvas;
  });
}
