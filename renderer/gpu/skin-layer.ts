import { Camera, Scene as ThreeScene, Vector2, RawShaderMaterial, type WebGLRenderer } from 'three';
import type { Size } from '../../app/rules/timing/scaling.ts';
import { ChangedRegions } from '../../app/skin/draw/changed-regions.ts';
import { drawRunsOf, isDrawnAlike } from '../../app/skin/draw/draw-runs.ts';
import { BLOCKS } from '../../app/skin/draw/drawing.ts';
import { cellOf, Pen, type Cell } from '../../app/skin/draw/pen.ts';
import {
  cornersOf,
  cornersWithin,
  QuadList,
  type Quad,
  type Region,
} from '../../app/skin/draw/quad-list.ts';
import type { Picture } from '../../app/skin/facts/facts.ts';
import { NO_OFFSET } from '../../app/skin/format/skin-settings.ts';
import { QuadBatch } from './quad-batch.ts';
import { Sheet } from './sheet.ts';
import { SkinMaterials } from './skin-materials.ts';
import type { TexturePicture, UploadQueue } from './upload-queue.ts';

/** The most that one quad becomes, once it is turned and cut to a region. */
const MOST_PIECES = 3;

/** Draws skins onto a target that keeps its pixels, and only where they have changed. */
export class SkinLayer {
  /** What this frame is to show, in the target's pixels. */
  readonly quads = new QuadList();
  readonly white: Cell;
  readonly blocks: Picture;
  readonly uploads: UploadQueue;

  readonly #renderer: WebGLRenderer;
  readonly #gl: WebGL2RenderingContext;
  readonly #scene = new ThreeScene();
  readonly #camera = new Camera();
  readonly #size = { value: new Vector2(1, 1) };
  readonly #materials = new SkinMaterials(this.#size);
  readonly #batch = new QuadBatch(this.#materials.all);
  /** The first quad of each draw call in the batch. */
  readonly #runs: Quad[] = [];
  /** One picture may be drawn both ways, and a texture has only one filter. */
  readonly #samplers: Readonly<Record<'sharp' | 'smooth', WebGLSampler>>;
  #changes = new ChangedRegions({ width: 1, height: 1 });

  constructor(renderer: WebGLRenderer, gl: WebGL2RenderingContext, uploads: UploadQueue) {
    this.uploads = uploads;
    this.#renderer = renderer;
    this.#gl = gl;
    this.#samplers = { sharp: samplerOf(gl, gl.NEAREST), smooth: samplerOf(gl, gl.LINEAR) };

    this.blocks = paintBlocks();
    this.white = cellOf(this.blocks, 0.5, BLOCKS.size / 2, 0, 0);

    const { mesh } = this.#batch;
    let run = 0;
    this.#scene.add(mesh);
    this.#scene.onBeforeRender = () => (run = 0);
    mesh.onBeforeRender = (_renderer, _scene, _camera, _geometry, material) => {
      const quad = this.#runs[run++];
      if (!quad) return;
      this.#materials.setFor(quad);
      if (material instanceof RawShaderMaterial) material.uniformsNeedUpdate = true;
      gl.bindSampler(0, this.#samplers[quad.isSmooth ? 'smooth' : 'sharp']);
    };
  }

  get size(): Size {
    return { width: this.#size.value.x, height: this.#size.value.y };
  }

  /** For a target whose pixels are unknown. */
  reset({ width, height }: Size): void {
    this.#size.value.set(width, height);
    this.#changes = new ChangedRegions({ width, height });
  }

  /** Begins a frame with black, which takes the place of clearing what has changed. */
  cover(): void {
    const pen = new Pen(this.quads, this.white);
    const { width, height } = this.size;
    pen.place({ left: 0, top: 0, right: width, bottom: height }, this.size, NO_OFFSET);
    pen.fill(0, 0, width, height, 0xff);
  }

  /** Drivers compile a shader at its first use, which must not be in a song. */
  warmUp(): void {
    this.cover();
    const [quad] = this.quads.quads;
    if (!quad) return;
    for (const isSmooth of [false, true]) {
      for (const blend of ['over', 'opaque', 'fill', 'black-is-clear'] as const)
        this.#add({ ...quad, blend, isSmooth }, { left: 0, top: 0, right: 8, bottom: 8 });
    }
    this.#flush();
    this.quads.count = 0;
  }

  /** `drawnOver` is where something else will lie over this frame, so the next draws there again. */
  render(drawnOver: readonly Region[]): void {
    for (const { pieces } of drawRunsOf(this.quads, this.#changes.find(this.quads)))
      for (const { quad, region } of pieces) this.#add(quad, region);
    this.#flush();
    for (const region of drawnOver) this.#changes.forget(region);
  }

  #add(quad: Quad, region: Region): void {
    const batch = this.#batch;
    if (batch.roomLeft < MOST_PIECES) this.#flush();
    if (!isDrawnAlike(quad, this.#runs.at(-1))) {
      this.#runs.push(quad);
      batch.startGroup(this.#materials.indexFor(quad));
    }

    const { colour, light, cover } = quad;
    if (quad.radians !== 0) {
      const corners = cornersWithin(cornersOf(quad), region);
      // A fan of quads. A corner that is short is the last one again.
      for (let at = 1; at + 1 < corners.length; at += 2) {
        for (const corner of [
          corners[0],
          corners[at],
          corners[at + 1],
          corners[at + 2] ?? corners.at(-1),
        ])
          if (corner) batch.corner(corner.x, corner.y, corner.u, corner.v, colour, light, cover);
      }
      return;
    }

    const [left, right] = [Math.max(quad.left, region.left), Math.min(quad.right, region.right)];
    const [top, bottom] = [Math.max(quad.top, region.top), Math.min(quad.bottom, region.bottom)];
    const uPerPixel = (quad.u1 - quad.u0) / (quad.right - quad.left);
    const vPerPixel = (quad.v1 - quad.v0) / (quad.bottom - quad.top);
    const [u0, u1] = [
      quad.u0 + uPerPixel * (left - quad.left),
      quad.u0 + uPerPixel * (right - quad.left),
    ];
    const [v0, v1] = [
      quad.v0 + vPerPixel * (top - quad.top),
      quad.v0 + vPerPixel * (bottom - quad.top),
    ];
    batch.corner(left, top, u0, v0, colour, light, cover);
    batch.corner(right, top, u1, v0, colour, light, cover);
    batch.corner(right, bottom, u1, v1, colour, light, cover);
    batch.corner(left, bottom, u0, v1, colour, light, cover);
  }

  #flush(): void {
    this.#batch.end();
    if (this.#runs.length > 0) this.#renderer.render(this.#scene, this.#camera);
    this.#gl.bindSampler(0, null);
    this.#runs.length = 0;
    this.#batch.begin();
  }
}

function samplerOf(gl: WebGL2RenderingContext, filter: GLenum): WebGLSampler {
  const sampler = gl.createSampler();
  gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, filter);
  gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filter);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return sampler;
}

function paintBlocks(): TexturePicture {
  const { count, pitch, size } = BLOCKS;
  const sheet = new Sheet(1, count * pitch, { x: 1, y: 1 });
  sheet.brush.fillStyle = 'white';
  for (let block = 0; block < count; block++) sheet.brush.fillRect(0, block * pitch, 1, size);
  return { texture: sheet.toTexture(), width: 1, height: count * pitch };
}
