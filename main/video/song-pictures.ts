import { textOf } from '../../app/errors.ts';
import { t, withoutRepeats, type UiText } from '../../app/ui-text.ts';
import { isVideoName, mayBePlayable } from '../charts/video-names.ts';
import type { FoundPicture } from '../songs/song-files.ts';
import { endsWithin } from '../threads/ends-within.ts';
import { NoFfmpegError } from './ffmpeg.ts';
import type { VideoConverter } from './video-converter.ts';

/** How long a player is kept waiting for conversions. */
export const CONVERSION_WAIT_MS = 5000;
/** Each holds a decoder for the whole song. */
const MOST_VIDEOS = 16;

const NO_FFMPEG = t`This song's video needs ffmpeg, which is not installed`;

export interface PicturePorts {
  readonly videos: Pick<VideoConverter, 'cached' | 'convert'>;
  /** Has the renderer load these files, and gives the indices of those that it cannot show. */
  show(paths: readonly (string | null)[]): Promise<readonly number[]>;
}

interface Picture {
  readonly name: string;
  readonly still: string | null;
  readonly video: string | null;
  /** What the renderer gets. */
  path: string | null;
  warning: UiText | null;
}

/** Gets a chart's images and videos to the renderer, converted where need be. Gives the warnings. */
export async function loadPictures(
  found: readonly FoundPicture[],
  ports: PicturePorts,
  signal: AbortSignal,
): Promise<{ videoWarnings: UiText[]; imageWarnings: UiText[] }> {
  const pictures = await Promise.all(found.map((each) => pictureOf(each, ports)));
  const videos = pictures.filter(({ video }) => video !== null);
  for (const picture of videos.slice(MOST_VIDEOS)) {
    fallBack(picture, t`Only ${MOST_VIDEOS} videos of a song are shown`);
  }

  const show = async (): Promise<Picture[]> => {
    signal.throwIfAborted();
    const failed = new Set(await ports.show(pictures.map(({ path }) => path)));
    signal.throwIfAborted();
    return pictures.filter((_, index) => failed.has(index));
  };
  const isUnconverted = ({ path, video }: Picture): boolean => video !== null && path === video;

  const foreign = videos.filter((each) => isUnconverted(each) && !mayBePlayable(each.path ?? ''));
  await convertAll(foreign, ports, signal);
  let failed = await show();

  // Only the renderer knows which codecs it has.
  const refused = failed.filter(isUnconverted);
  if (refused.length > 0) {
    await convertAll(refused, ports, signal);
    failed = await show();
  }
  for (const picture of failed) {
    picture.warning ??= picture.video
      ? t`Video "${picture.name}" cannot be shown`
      : t`Image "${picture.name}" cannot be shown`;
  }

  return {
    videoWarnings: warningsOf(videos),
    imageWarnings: warningsOf(pictures.filter(({ video }) => video === null)),
  };
}

async function pictureOf(
  { name, still, video, problem }: FoundPicture,
  { videos }: PicturePorts,
): Promise<Picture> {
  const path = video ? ((await videos.cached(video).catch(() => null)) ?? video) : still;
  // Packs are often passed on without their video, which is no fault of the song.
  const fault =
    problem === null
      ? t`Image "${name}" is missing`
      : t`Image "${name}" cannot be shown: ${problem}`;
  const warning = path === null && !isVideoName(name) ? fault : null;
  return { name, still, video, path, warning };
}

/** What is not ready in time goes on in the background, and no longer heeds `signal`. */
async function convertAll(
  pictures: readonly Picture[],
  { videos }: PicturePorts,
  signal: AbortSignal,
): Promise<void> {
  signal.throwIfAborted();
  const cancel = new AbortController();
  const onAbort = (): void => cancel.abort(signal.reason);
  let isWaiting = true;

  const conversions = pictures.map(async (picture) => {
    const { name, video } = picture;
    if (video === null) return;
    fallBack(picture, t`Video "${name}" is being converted, for a later play`);
    try {
      const path = await videos.convert(video, cancel.signal);
      if (isWaiting) Object.assign(picture, { path, warning: null });
    } catch (error) {
      const failure = t`Video "${name}" cannot be converted: ${textOf(error)}`;
      if (isWaiting) picture.warning = error instanceof NoFfmpegError ? NO_FFMPEG : failure;
    }
  });

  signal.addEventListener('abort', onAbort);
  await endsWithin(CONVERSION_WAIT_MS, Promise.all(conversions));
  signal.removeEventListener('abort', onAbort);
  isWaiting = false;
}

function fallBack(picture: Picture, warning: UiText): void {
  picture.path = picture.still;
  picture.warning = warning;
}

function warningsOf(pictures: readonly Picture[]): UiText[] {
  return withoutRepeats(pictures.flatMap(({ warning }) => warning ?? []));
}
