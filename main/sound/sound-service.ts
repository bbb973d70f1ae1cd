import { isDeepStrictEqual } from 'node:util';
import type { Snapshot } from '../../app/cabinet/cabinet.ts';
import type { OutputChoice } from '../../app/devices/sound/output.ts';
import { outputChoiceOf, volumesOf } from '../../app/model/settings/output-choice.ts';
import { tellFacts, type CabinetPort, type Handlers } from '../effects.ts';
import { playMetronome } from './metronome.ts';
import type { Speaker } from './speaker.ts';

/** Keeps the speaker in line with the cabinet's settings, and lists what it could play on. */
export class SoundService {
  readonly speaker: Speaker;
  readonly effects: Handlers<'cue' | 'listOutputs' | 'playMetronome'> = {
    cue: (cue) => this.speaker.cue(cue),
    listOutputs: () => this.#listOutputs(),
    playMetronome: (_, job) => playMetronome(this.speaker, job),
  };

  readonly #cabinet: CabinetPort;

  constructor(cabinet: CabinetPort, speaker: Speaker) {
    this.#cabinet = cabinet;
    this.speaker = speaker;
  }

  follow({ model, traits: { song } }: Snapshot, before: Snapshot): void {
    const { settings, game, tunings } = model;
    const isNew = settings !== before.model.settings;
    if (isNew) this.#followOutput(outputChoiceOf(settings), outputChoiceOf(before.model.settings));
    if (isNew || song !== before.traits.song)
      this.speaker.setVolumes(volumesOf(settings, song === 'demo'));

    // A guest's keys answer the same from their first song to their last. At home each is a game.
    const isSounding = song === 'loading' || song === 'playing' || song === 'demo';
    if (!isSounding && !game?.board) this.speaker.setTunings(tunings);
  }

  #followOutput(output: OutputChoice, former: OutputChoice): void {
    if (!isDeepStrictEqual(output, former)) this.speaker.setOutput(output);
    if (output.driver !== former.driver || output.library !== former.library)
      void this.#listOutputs();
  }

  async #listOutputs(): Promise<void> {
    tellFacts(this.#cabinet, 'machine', { outputs: await this.speaker.listOutputs() });
  }
}
