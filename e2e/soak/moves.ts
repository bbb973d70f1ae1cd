// Between the arcade and home, which alone offers a rate and takes a new skin at once.
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { BUTTON } from '../rigs/cabinet.ts';
import { KEY } from '../rigs/operator.ts';
import { countPixels } from '../rigs/screen-pixels.ts';
import { SKIN_COLOUR, SKIN_PATCH, writeSkin } from '../rigs/test-skin.ts';
import { AFTER_A_SONG, RECOVERY } from './patience.ts';
import { HOUSE_SKIN, type Scene } from './scene.ts';
import { zipOfFolder } from './song-site.ts';

const RATES_PERCENT = [50, 75, 90, 125, 150, 200];
/** An era may draw it smaller. */
const FEWEST_SKIN_PIXELS = (SKIN_PATCH.width * SKIN_PATCH.height) / 4;
const onceTheSongBegins = (body: string) =>
  `skin.customTimers = {{ id = 10000, timer = function() if state.timer(41) > 0 then ${body} end end }}`;

async function setPayment({ attendant, rig }: Scene, label: RegExp, coinMode: string) {
  await attendant.inOperatorMenu(async () => {
    await attendant.enter(/^Coin options/);
    await attendant.change(/^Payment/, label);
  });
  await expect.poll(() => rig.readSettings().coinMode, RECOVERY).toBe(coinMode);
}

/** The phone's work is done at once while the cabinet is in its menu. Gives the upload's name. */
async function replaceSkin(
  { rig, attendant, phone, counts }: Scene,
  codeOf: (name: string) => string,
) {
  const uploaded = () =>
    readdirSync(join(rig.dataFolder, 'skins')).filter(
      (name) => name !== HOUSE_SKIN && !name.startsWith('.'),
    );
  const name = `Upload-${counts.phoneUploads}`;
  const zip = await zipOfFolder(dirname(writeSkin(rig.folder, name, codeOf(name))));

  await attendant.inOperatorMenu(async () => {
    for (const former of uploaded()) {
      await phone.tap('Skins', `Remove ${former}`, 'Yes');
      await expect.poll(uploaded, RECOVERY).not.toContain(former);
      await phone.backToMenu();
      counts.phoneRemovals++;
    }
    await phone.upload(`${name}.zip`, zip);
    await expect.poll(uploaded, RECOVERY).toHaveLength(1);
    await phone.untilTold(`The skin ${uploaded()[0]} is in use`);
    counts.phoneUploads++;
  });
  return name;
}

async function backUp({ attendant, phone, counts }: Scene) {
  await attendant.inOperatorMenu(async () => {
    expect((await phone.download('backup')).includes('vblank-backup.json')).toBe(true);
    counts.phoneBackups++;
  });
}

async function changeRate({ rig, attendant, pick }: Scene) {
  rig.controller.press(BUTTON.start);
  await attendant.moveTo(/^Rate/);
  const [fromPercent, toPercent] = [parseInt((await attendant.line())!.value), pick(RATES_PERCENT)];
  const key = toPercent < fromPercent ? KEY.less : KEY.more;
  await attendant.change(/^Rate/, new RegExp(`^${toPercent}\\b`), key);
  await attendant.change(/^Keep the pitch/, pick([/^On/, /^Off/]));
  rig.controller.release(BUTTON.start);
  await expect.poll(() => attendant.line(), RECOVERY).toBeNull();
}

async function turnToShortSong({ rig, look }: Scene) {
  const title = async () => {
    const { screen } = await look();
    return screen?.name === 'select' && screen.wheel.rows.find(({ place }) => place === 0)?.title;
  };
  await expect.poll(title, RECOVERY).toBeTruthy();
  for (let shown = await title(); !String(shown).startsWith('A Song'); shown = await title()) {
    await rig.strike('Down');
    await expect.poll(title, RECOVERY).not.toBe(shown);
  }
}

async function whilePlaying(scene: Scene, watch: () => Promise<void>) {
  const { attendant } = scene;
  await turnToShortSong(scene);
  attendant.hit(1);
  await watch();
  await expect.poll(() => attendant.screenName(), AFTER_A_SONG).toBe('result');
  await expect(async () => {
    attendant.hit(BUTTON.start);
    await expect.poll(() => attendant.screenName(), { timeout: 2000 }).toBe('select');
  }).toPass(RECOVERY);
}

async function skinPixelsOn({ app }: Scene) {
  const png = await app.evaluate(async ({ webContents }) =>
    (await webContents.getAllWebContents()[0].capturePage()).toPNG().toString('base64'),
  );
  return countPixels(decode(Buffer.from(png, 'base64')), SKIN_COLOUR);
}

export async function moveHome(scene: Scene) {
  const { attendant, phone, counts } = scene;
  await setPayment(scene, /^Home/, 'home');
  await backUp(scene);
  await expect.poll(() => attendant.screenName(), AFTER_A_SONG).toBe('select');

  // The crowd may have left a filter on, which hides every song.
  attendant.hit(BUTTON.effect);
  await attendant.change(/^Key mode/, /^All/);
  await attendant.back();
  await changeRate(scene);

  const faulty = await replaceSkin(scene, (name) => onceTheSongBegins(`error("${name} gives up")`));
  await whilePlaying(scene, () => phone.untilTold(`${faulty} gives up`));
  counts.skinsFailed++;

  await replaceSkin(scene, () => onceTheSongBegins('return 0'));
  await whilePlaying(scene, () =>
    expect.poll(() => skinPixelsOn(scene), RECOVERY).toBeGreaterThan(FEWEST_SKIN_PIXELS),
  );
  counts.skinsDrawn++;
}

export function moveToArcade(scene: Scene) {
  return setPayment(scene, /^Coins/, 'pay');
}
