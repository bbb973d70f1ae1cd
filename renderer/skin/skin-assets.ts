import { messageOf } from '../../app/errors.ts';
import type { Assets, Face } from '../../app/skin/draw/drawing.ts';
import type { Look } from '../../app/skin/draw/look.ts';
import type { Cell } from '../../app/skin/draw/pen.ts';
import { parseBitmapFont } from '../../app/skin/format/bitmap-font.ts';
import { PackagePaths } from '../../app/skin/format/package-paths.ts';
import { SONG_PICTURES, type Skin, type SkinFont } from '../../app/skin/format/skin.ts';
import { skinPathOf, type LookOrder } from '../../app/skin/look-order.ts';
import { graphics } from '../gpu/materials.ts';
import type { Scale } from '../gpu/sheet.ts';
import type { SkinLayer } from '../gpu/skin-layer.ts';
import type { UploadQueue } from '../gpu/upload-queue.ts';
import type { Picture } from '../../app/skin/facts/facts.ts';
import { BitmapFace } from './bitmap-face.ts';
import { GlyphPages, OutlineFace } from './outline-face.ts';
import type { WorkerSource } from './script/worker-messages.ts';
import { SkinPictures } from './skin-pictures.ts';
import { fetchOk } from './skin-worker.ts';

const FILES_IN_FLIGHT = 4;
/** Painted before the song for a text that may change, so that none is uploaded in it. */
const PLAIN_CHARACTERS = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));

let familyCount = 0;

/** The pictures and fonts of one skin. One that cannot be loaded is a warning, as in beatoraja. */
export class SkinAssets implements Assets {
  readonly hasGpu = graphics.hasGpu;
  readonly white: Cell;
  readonly blocks: Picture;
  readonly warnings = new Set<string>();

  readonly #source: WorkerSource;
  readonly #uploads: UploadQueue;
  readonly #loader: SkinPictures;
  readonly #glyphPages: GlyphPages;
  readonly #pictures = new Map<string, Picture>();
  readonly #fonts = new Map<string, FontFace | BitmapFace>();
  readonly #faces = new Map<string, OutlineFace>();

  constructor(source: WorkerSource, scale: Scale, { white, blocks, uploads }: SkinLayer) {
    this.white = white;
    this.blocks = blocks;
    this.#source = source;
    this.#uploads = uploads;
    this.#loader = new SkinPictures(uploads, scale);
    this.#glyphPages = new GlyphPages(scale);
  }

  async load(skin: Skin, { coverUrl, bannerUrl }: LookOrder, signal: AbortSignal): Promise<void> {
    const songUrls = new Map([
      [SONG_PICTURES.cover, coverUrl],
      [SONG_PICTURES.banner, bannerUrl],
    ]);
    const fonts = skin.parts.flatMap(
      ({ object }) => (object.kind === 'text' && object.font.file) || [],
    );
    const jobs = [
      ...skin.files.map((file) => () => this.#loadPicture(file, songUrls.get(file))),
      ...Array.from(new Set(fonts), (file) => () => this.#warnOf(file, this.#loadFont(file))),
    ].values();

    const work = async (): Promise<void> => {
      for (const job of jobs) if (!signal.aborted) await job();
    };
    await Promise.all(Array.from({ length: FILES_IN_FLIGHT }, work));
    signal.throwIfAborted();
    if (this.#loader.isOverLimit)
      throw new Error(`${this.#source.entryFile}: its pictures take more than 1 GiB`);
  }

  async prepareTexts(texts: ReturnType<Look['textsAt']>): Promise<void> {
    for (const { face, words, mayChange } of texts)
      await (face as OutlineFace | BitmapFace).prepare(
        mayChange ? words + PLAIN_CHARACTERS : words,
      );
    await Promise.all(
      this.#glyphPages.pages.map(({ picture }) => this.#uploads.add(picture.texture)),
    );
  }

  pictureOf(file: string): Picture | undefined {
    return this.#pictures.get(file);
  }

  faceOf(font: SkinFont, size: number): Face {
    const loaded = this.#fonts.get(font.file ?? '');
    if (loaded instanceof BitmapFace) return loaded;

    const key = JSON.stringify([font, size]);
    const face =
      this.#faces.get(key) ?? new OutlineFace(font, loaded?.family ?? null, size, this.#glyphPages);
    this.#faces.set(key, face);
    return face;
  }

  stepVideos(nowUs: number): void {
    this.#loader.stepVideos(nowUs);
  }

  dispose(): void {
    this.#loader.dispose();
    for (const { picture } of this.#glyphPages.pages) picture.texture.dispose();
    for (const font of this.#fonts.values())
      if (font instanceof FontFace) document.fonts.delete(font);
  }

  #urlOf(file: string): string {
    return skinPathOf(this.#source.packageName, file);
  }

  async #loadPicture(
    file: string,
    url: string | null = this.#urlOf(file),
  ): Promise<Picture | undefined> {
    const picture = url === null ? undefined : await this.#warnOf(file, this.#loader.load(url));
    if (picture) this.#pictures.set(file, picture);
    return picture;
  }

  async #loadFont(file: string): Promise<void> {
    const response = await fetchOk(this.#urlOf(file));
    if (!/\.fnt$/i.test(file)) {
      const font = await new FontFace(`skin${++familyCount}`, await response.arrayBuffer()).load();
      this.#fonts.set(file, font);
      document.fonts.add(font);
      return;
    }

    const paths = new PackagePaths(this.#source.package, file);
    const loadPage = (name: string): Promise<Picture | undefined> =>
      this.#loadPicture(paths.find(`${paths.folder}/${name}`) ?? name);
    this.#fonts.set(file, new BitmapFace(parseBitmapFont(await response.text()), loadPage));
  }

  #warnOf<Result>(file: string, loading: Promise<Result>): Promise<Result | undefined> {
    return loading.catch(
      (error: unknown) => void this.warnings.add(`${file}: ${messageOf(error)}`),
    );
  }
}
