import {
  Camera,
  ColorManagement,
  LinearSRGBColorSpace,
  NearestFilter,
  WebGLRenderer,
  WebGLRenderTarget,
  type Texture,
} from 'three';
import type { Settings } from '../../app/settings/settings.ts';
import { planPicture, type PicturePlan } from '../../app/timing/scaling.ts';
import { PALETTE } from '../palette.ts';
import type { Surface } from '../render-loop.ts';
import { STAGE_HEIGHT, stageSize } from './materials.ts';
import { Painter } from './painter.ts';
import { PictureQuad } from './picture-quad.ts';

const SOFTWARE_RENDERER = /llvmpipe|softpipe|swiftshader|basic render/i;

// Colours go to the screen as they are written, the same as in the style sheets.
ColorManagement.enabled = false;

/** The canvas, at the size that the settings and the window call for. */
export class CanvasSurface implements Surface {
  readonly gpuName: string;
  painter: Painter;
  /** While a menu covers the canvas, frames are paced but not drawn. */
  isInView = true;

  readonly #renderer: WebGLRenderer;
  readonly #camera = new Camera();
  readonly #enlarger = new PictureQuad();
  #target: WebGLRenderTarget | null = null;
  #settings: Settings;
  #plan: PicturePlan;

  constructor(canvas: HTMLCanvasElement, settings: Settings) {
    const attributes = { alpha: false, depth: false, stencil: false, antialias: false };
    const context = canvas.getContext('webgl2', {
      ...attributes,
      powerPreference: 'high-performance',
    });
    if (!context) throw new Error('WebGL 2 is not available, not even in software');

    const info = context.getExtension('WEBGL_debug_renderer_info');
    this.gpuName = String(context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));

    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.autoClear = false;
    this.#renderer.sortObjects = false;
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.#renderer.setClearColor(PALETTE.night);

    this.#settings = settings;
    this.#plan = this.#planForWindow();
    this.painter = this.#apply(this.#plan);
    addEventListener('resize', () => this.configure(this.#settings));
  }

  configure(settings: Settings): void {
    this.#settings = settings;
    const plan = this.#planForWindow();
    if (JSON.stringify(plan) === JSON.stringify(this.#plan)) return;

    this.#plan = plan;
    this.painter.dispose();
    this.painter = this.#apply(plan);
  }

  upload(texture: Texture): void {
    this.#renderer.initTexture(texture);
  }

  beginScene(): void {
    this.painter.begin();
  }

  setRenderTarget(): void {
    this.#renderer.setRenderTarget(this.#target);
  }

  clear(): void {
    if (this.isInView) this.#renderer.clear(true, false, false);
  }

  endScene(): void {
    if (!this.isInView) return;
    this.painter.end();
    this.#renderer.render(this.painter.scene, this.#camera);
    if (!this.#target) return;

    // A render target's rows run from the bottom up.
    const box = { x: 0, y: STAGE_HEIGHT, width: this.painter.stageWidth, height: -STAGE_HEIGHT };
    this.#enlarger.show(this.#target.texture, box);
    this.#renderer.setRenderTarget(null);
    this.#renderer.render(this.#enlarger.mesh, this.#camera);
  }

  #planForWindow(): PicturePlan {
    const window = { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio };
    return planPicture(this.#settings, window, !SOFTWARE_RENDERER.test(this.gpuName));
  }

  #apply({ aspect, scene, canvas, shown, hasHardEdges }: PicturePlan): Painter {
    this.#renderer.setSize(canvas.width, canvas.height, false);
    Object.assign(this.#renderer.domElement.style, {
      width: `${shown.width / devicePixelRatio}px`,
      height: `${shown.height / devicePixelRatio}px`,
      imageRendering: hasHardEdges ? 'pixelated' : 'auto',
    });

    this.#target?.dispose();
    this.#target =
      scene.height === canvas.height
        ? null
        : new WebGLRenderTarget(scene.width, scene.height, {
            magFilter: NearestFilter,
            depthBuffer: false,
          });

    const stageWidth = Math.round(STAGE_HEIGHT * aspect);
    stageSize.value.x = stageWidth;
    const painter = new Painter(stageWidth, {
      x: scene.width / stageWidth,
      y: scene.height / STAGE_HEIGHT,
    });
    this.#warmUp(painter);
    return painter;
  }

  /** Drivers compile a shader at its first use, which must not be in a song. */
  #warmUp(painter: Painter): void {
    painter.begin();
    if (painter.sheet) painter.picture(painter.sheet, { x: 0, y: 0, width: 8, height: 8 });
    painter.rect(0, 0, 8, 8, PALETTE.night);
    painter.end();
    this.#renderer.setRenderTarget(null);
    this.#renderer.render(painter.scene, this.#camera);
    this.#renderer.clear(true, false, false);
  }
}
