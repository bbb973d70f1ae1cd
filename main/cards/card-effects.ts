import { UiError } from '../../app/errors.ts';
import { withCardHolder, type CardAnswer } from '../../app/model/cards.ts';
import { toPlayerProfile, type PlayerProfile } from '../../app/model/players/player.ts';
import { signedInSchema } from '../../app/net/scores/api.ts';
import { t } from '../../app/ui-text.ts';
import type { Database } from '../database/database.ts';
import type { CabinetPort, Handlers } from '../effects.ts';
import { playerPath } from '../network/parcels.ts';
import type { ScoreClient, ServerAnswer } from '../network/score-client.ts';
import { hashPin } from '../records/pins.ts';

/** A player is waiting. */
const TIMEOUT_MS = 4000;
/** The whole roster is part of the model. */
const MOST_PROFILES_WITH_CARDS = 1000;

export interface CardPorts {
  readonly client: Pick<ScoreClient, 'ask' | 'hasServer'>;
  readonly records: Pick<
    Database['records'],
    'holderOf' | 'tryPin' | 'giveCard' | 'forgetCard' | 'carryBests'
  >;
  readonly cabinet: Pick<CabinetPort, 'model' | 'change'>;
}

/** Knows cards by the score server if there is one that answers, and else by the records. */
export class CardEffects {
  readonly #ports: CardPorts;

  constructor(ports: CardPorts) {
    this.#ports = ports;
  }

  readonly effects: Handlers<'lookUpCard' | 'tryPin' | 'giveCard'> = {
    lookUpCard: ({ card }) => this.#lookUp(card),
    tryPin: ({ card, pin }) => this.#tryPin(card, pin),
    giveCard: ({ card, pin, profile }) => this.#give(card, pin, profile),
  };

  /** The records have the profile by now, so the model gets it even if its player has stopped waiting. */
  #accept(profile: PlayerProfile): CardAnswer {
    this.#ports.cabinet.change((model) => withCardHolder(model, profile));
    return { kind: 'accepted', profile };
  }

  async #lookUp(card: string): Promise<CardAnswer> {
    const { client, records } = this.#ports;
    const answer = await this.#ask('GET', `cards/${card}`);
    if (answer.kind === 'done') return { kind: 'known' };

    const isRetired = isRefusal(answer, 'retired-card');
    if (isRetired) await records.forgetCard(card);
    if ((await records.holderOf(card)) !== null) return { kind: 'known' };

    // It may be someone's on the server, and two profiles cannot be made one afterwards.
    const isSurelyNew = !client.hasServer || isRetired || isRefusal(answer, 'unknown-card');
    if (isSurelyNew) return { kind: 'new' };
    return { kind: 'refused', reason: t`This cabinet does not know the card. ${answer.message}` };
  }

  async #tryPin(card: string, pin: string): Promise<CardAnswer> {
    const answer = await this.#ask('POST', `cards/${card}/sign-in`, { pin });
    if (answer.kind === 'done') return this.#admit(card, pin, answer.value);
    if (answer.kind === 'refused') {
      const { triesLeft, minutesLeft } = answer;
      if (triesLeft !== undefined) return { kind: 'wrong-pin', triesLeft };
      if (minutesLeft !== undefined) return { kind: 'locked', minutesLeft };
      // The server may have been away when the card was looked up.
      if (answer.error === 'retired-card') await this.#ports.records.forgetCard(card);
    }

    const verdict = await this.#ports.records.tryPin(card, pin, Date.now());
    if (verdict.kind === 'wrong-pin' || verdict.kind === 'locked') return verdict;
    const profile = verdict.kind === 'right' && this.#profileOf(verdict.profileId);
    if (!profile) return { kind: 'refused', reason: answer.message };

    // A card from before there was a server goes there now.
    if (isRefusal(answer, 'unknown-card')) await this.#register(card, pin, profile);
    return this.#accept(profile);
  }

  /** The records keep a copy, so that the card works here while the server is away. */
  async #admit(card: string, pin: string, signedIn: unknown): Promise<CardAnswer> {
    const { records } = this.#ports;
    const { player, bests } = signedInSchema.parse(signedIn);
    const profile = toPlayerProfile(player);
    this.#checkRoomFor(profile);
    await records.giveCard(card, profile, await hashPin(pin));
    await records.carryBests(
      profile.id,
      bests.map((best) => ({
        ...best,
        rules: best.rules ?? this.#ports.cabinet.model().settings.rules,
      })),
    );
    return this.#accept(profile);
  }

  async #give(card: string, pin: string, profile: PlayerProfile): Promise<CardAnswer> {
    const { client, records } = this.#ports;
    this.#checkRoomFor(profile);
    const answer = await this.#register(card, pin, profile);
    if (client.hasServer && answer.kind !== 'done')
      return { kind: 'refused', reason: answer.message };

    await records.giveCard(card, profile, await hashPin(pin));
    return this.#accept(profile);
  }

  #register(
    card: string,
    pin: string,
    { id, name, options }: PlayerProfile,
  ): Promise<ServerAnswer> {
    return this.#ask('PUT', `${playerPath(id)}/card`, { card, pin, name, options });
  }

  #checkRoomFor({ id }: PlayerProfile): void {
    if (
      this.#profileOf(id) ||
      (this.#ports.cabinet.model().roster?.length ?? 0) < MOST_PROFILES_WITH_CARDS
    )
      return;
    throw new UiError(t`This cabinet is full: it holds ${MOST_PROFILES_WITH_CARDS} profiles.`);
  }

  #profileOf(profileId: string): PlayerProfile | undefined {
    return this.#ports.cabinet.model().roster?.find(({ id }) => id === profileId);
  }

  #ask(method: 'GET' | 'PUT' | 'POST', path: string, body?: object): Promise<ServerAnswer> {
    const request = { method, body: body && JSON.stringify(body), timeoutMs: TIMEOUT_MS };
    return this.#ports.client.ask(path, request);
  }
}

function isRefusal(answer: ServerAnswer, code: string): boolean {
  return answer.kind === 'refused' && answer.error === code;
}
