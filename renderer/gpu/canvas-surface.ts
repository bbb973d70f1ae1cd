import {
  Camera,
  ColorManagement,
  LinearSRGBColorSpace,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { isSoftwareRenderer } from '../../app/devices/software-renderer.ts';
import { planPicture, type PicturePlan, type Size } from '../../app/rules/timing/scaling.ts';
import type { TimingSettings } from '../../app/rules/timing/timing-choice.ts';
import type { Surface } from '../loop/render-loop.ts';
import { BLACK } from '../theme/palette.ts';
import { clipDirectionY, graphics, STAGE_HEIGHT, stageSize } from './materials.ts';
import { inDevicePixels, MENU_STAGE, menuZoom } from './menu-stage.ts';
import type { Box } from './picture-quad.ts';
import type { SceneChoice } from './scene.ts';
import { SkinLayer } from './skin-layer.ts';
import { Stage } from './stage.ts';
import { UploadQueue } from './upload-queue.ts';

// Colours go to the screen as they are written, the same as in the style sheets.
ColorManagement.enabled = false;

/** The canvas, at the size that the settings and the window call for. */
export class CanvasSurface implements Surface {
  readonly gpuName: string;
  readonly skins: SkinLayer;
  readonly uploads = new UploadQueue((texture) => this.#renderer.initTexture(texture));

  readonly #gl: WebGL2RenderingContext;
  readonly #renderer: WebGLRenderer;
  readonly #hasGpu: boolean;
  readonly #camera = new Camera();
  /** Only for a scene with fewer pixels than the canvas. */
  #smallScene: WebGLRenderTarget | null = null;
  #settings: TimingSettings;
  #plan: PicturePlan;
  #wholeStage: Stage;
  /** Made at the first inset, and again once the window has another size. */
  #insetStage: Stage | null = null;
  #scene: SceneChoice | null = null;

  constructor(canvas: HTMLCanvasElement, settings: TimingSettings) {
    const attributes = { alpha: false, depth: false, stencil: false, antialias: false };
    const gl = canvas.getContext('webgl2', {
      ...attributes,
      powerPreference: 'high-performance',
      // A frame draws only where it differs from the last.
      preserveDrawingBuffer: true,
    });
    if (!gl) throw new Error('WebGL 2 is not available, not even in software');

    const info = gl.getExtension('WEBGL_debug_renderer_info');
    this.gpuName = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
    this.#hasGpu = !isSoftwareRenderer(this.gpuName);
    graphics.hasGpu = this.#hasGpu;
    this.#gl = gl;
    // GL's rows run from the bottom up. With no GPU, Chromium takes 4 ms a frame to turn them over,
    // unless the page turns the canvas too: the two cancel, and it copies them as they are.
    clipDirectionY.value = this.#hasGpu ? -1 : 1;
    canvas.classList.toggle('turned-over', !this.#hasGpu);

    this.#renderer = new WebGLRenderer({ canvas, context: gl });
    this.#renderer.autoClear = false;
    this.#renderer.sortObjects = false;
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.#renderer.setClearColor(BLACK);

    this.skins = new SkinLayer(this.#renderer, gl, this.uploads);
    this.#settings = settings;
    this.#plan = this.#planForWindow();
    this.#wholeStage = this.#stageFor(this.#plan);
    this.startScene(null);
    addEventListener('resize', () => this.#onResize());
  }

  get wholeStage(): Stage {
    return this.#wholeStage;
  }

  get stage(): Stage {
    if (!this.#scene?.inset) return this.#wholeStage;
    const pixels = menuZoom() * devicePixelRatio;
    this.#insetStage ??= new Stage(MENU_STAGE.width, { x: pixels, y: pixels }, this.#hasGpu);
    return this.#insetStage;
  }

  configure(settings: TimingSettings): void {
    this.#settings = settings;
    const plan = this.#planForWindow();
    if (JSON.stringify(plan) === JSON.stringify(this.#plan)) return;

    this.#plan = plan;
    this.#wholeStage.dispose();
    this.#wholeStage = this.#stageFor(plan);
    this.startScene(this.#scene);
  }

  /** With no scene, frames are paced but not drawn. */
  startScene(scene: SceneChoice | null): void {
    this.#scene = scene;
    if (scene?.inset) this.#placeInset(scene.inset);
    else if (scene) this.#fillWindow(this.#plan);
    // It keeps its size behind the page, since most pages lead back to the scene that they came from.
    else this.#renderer.domElement.style.zIndex = '';
    this.skins.reset(this.#plan.scene);
  }

  /** The latest frame, as a PNG file. */
  async capture(): Promise<Uint8Array<ArrayBuffer>> {
    const frame = await createImageBitmap(this.#renderer.domElement, {
      imageOrientation: this.#hasGpu ? 'from-image' : 'flipY',
    });
    const upright = new OffscreenCanvas(frame.width, frame.height);
    upright.getContext('bitmaprenderer')?.transferFromImageBitmap(frame);
    return new Uint8Array(await (await upright.convertToBlob()).arrayBuffer());
  }

  beginScene(): void {
    this.stage.live.begin();
    this.skins.quads.count = 0;
  }

  setRenderTarget(): void {
    this.#renderer.setRenderTarget(this.#scene?.inset ? null : this.#smallScene);
  }

  clear(): void {
    if (this.#scene && !this.#scene.inset) this.skins.cover();
  }

  endScene(): void {
    if (!this.#scene) return;
    const { live } = this.stage;
    const hasDrawn = live.end();

    if (this.#scene.inset) {
      if (!hasDrawn) return;
      this.#renderer.clear(true, false, false);
    } else {
      this.skins.render(live.drawnRegions);
    }
    if (hasDrawn) this.#renderer.render(live.scene, this.#camera);
    if (this.#smallScene && !this.#scene.inset) this.#enlarge(this.#smallScene);
  }

  /** From the target in use to the canvas, with hard pixel edges. three.js has no blit that reaches it. */
  #enlarge(small: Size): void {
    const gl = this.#gl;
    const { width, height } = this.#plan.canvas;
    const source = gl.getParameter(gl.FRAMEBUFFER_BINDING) as WebGLFramebuffer;

    this.#renderer.setRenderTarget(null);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
    gl.blitFramebuffer(
      0,
      0,
      small.width,
      small.height,
      0,
      0,
      width,
      height,
      gl.COLOR_BUFFER_BIT,
      gl.NEAREST,
    );
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  }

  #planForWindow(): PicturePlan {
    const window = { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio };
    return planPicture(this.#settings, window, this.#hasGpu);
  }

  #onResize(): void {
    this.configure(this.#settings);
    this.#insetStage?.dispose();
    this.#insetStage = null;
    if (this.#scene?.inset) this.#placeInset(this.#scene.inset);
  }

  #fillWindow({ canvas, shown, hasHardEdges }: PicturePlan): void {
    this.#size(canvas, shown, hasHardEdges ? 'image-rendering: pixelated' : '');
    stageSize.value.set(this.#wholeStage.live.stageWidth, STAGE_HEIGHT);
  }

  #placeInset(inset: Box): void {
    const box = inDevicePixels(inset);
    const [left, top] = [box.x / devicePixelRatio, box.y / devicePixelRatio];
    this.#size(box, box, `margin: ${top}px 0 0 ${left}px; z-index: 1`);

    const pixels = menuZoom() * devicePixelRatio;
    stageSize.value.set(box.width / pixels, box.height / pixels);
  }

  #size({ width, height }: Size, shown: Size, moreStyle: string): void {
    const canvas = this.#renderer.domElement;
    if (canvas.width !== width || canvas.height !== height)
      this.#renderer.setSize(width, height, false);
    const [cssWidth, cssHeight] = [shown.width / devicePixelRatio, shown.height / devicePixelRatio];
    canvas.style.cssText = `width: ${cssWidth}px; height: ${cssHeight}px; ${moreStyle}`;
  }

  #stageFor({ aspect, scene, canvas }: PicturePlan): Stage {
    this.#smallScene?.dispose();
    this.#smallScene =
      scene.height === canvas.height
        ? null
        : new WebGLRenderTarget(scene.width, scene.height, { depthBuffer: false });

    const stageWidth = Math.round(STAGE_HEIGHT * aspect);
    const scale = { x: scene.width / stageWidth, y: scene.height / STAGE_HEIGHT };
    const stage = new Stage(stageWidth, scale, this.#hasGpu);
    this.#warmUp(stage);
    return stage;
  }

  /** Drivers compile a shader at its first use, which must not be in a song. */
  #warmUp({ live, sheet }: Stage): void {
    this.#renderer.setRenderTarget(this.#smallScene);
    this.skins.warmUp();

    live.begin();
    live.rect(0, 0, 8, 8, BLACK);
    live.picture(sheet, { x: 0, y: 0, width: 8, height: 8 });
    live.end();
    this.#renderer.render(live.scene, this.#camera);
    this.#renderer.clear(true, false, false);
  }
}
