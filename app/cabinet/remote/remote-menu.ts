import type { Model } from '../../model/model.ts';
import type { PhoneCommand } from '../../net/phone/phone-messages.ts';
import { operatorMenu } from '../../screens/operator/operator.ts';
import { picturePage } from '../../screens/operator/page/items.ts';
import type { OperatorView } from '../../screens/operator/page/operator-view.ts';
import type { Cancel, StartEffect } from '../../shell/effects.ts';
import { Shell } from '../../shell/shell.ts';
import type { TextView } from '../../shell/text-entry.ts';
import { english, t, type UiText } from '../../ui-text.ts';
import type { Postponed, RemotePorts } from './postponed.ts';
import { changesBetween, ruleFor } from './remote-rules.ts';

const ONLY_AT_CABINET = t`That works only at the cabinet itself.`;

export interface RemoteView {
  /** It changes whenever another page, or another list of items, is showing. */
  readonly page: number;
  readonly screen: OperatorView | TextView;
  readonly notices: readonly UiText[];
  readonly testedStrip: number | undefined;
}

/** The operator menu on one phone: the cabinet's own pages, on a stack of their own. */
export class RemoteMenu {
  readonly #ports: RemotePorts;
  readonly #postponed: Postponed;
  readonly #shell: Shell;
  /** The model that the shell was last given. */
  #given: Model;
  #shown = { top: null as unknown, labels: '', page: 0 };

  constructor(ports: RemotePorts, postponed: Postponed) {
    this.#ports = ports;
    this.#postponed = postponed;
    this.#given = postponed.model;
    this.#shell = new Shell(this.#given, {
      ...ports,
      isRemote: true,
      startEffect: this.#startEffect,
      applyRules: () => this.#leaveUselessPage(),
      onSettled: () => this.#passChangesOn(),
    });
    this.#shell.act(() => this.#showMenu());
  }

  /** Brings it up to date with the cabinet and the time. */
  view(): RemoteView {
    const shell = this.#shell;
    this.#act(() => shell.passTime());
    const screen = shell.top.screen.view() as RemoteView['screen'];
    const labels =
      screen.name === 'operator'
        ? screen.menu.rows.map(({ label }) => english(label)).join('\n')
        : '';
    const { top, page } = this.#shown;
    if (top !== shell.top || labels !== this.#shown.labels)
      this.#shown = { top: shell.top, labels, page: page + 1 };
    return {
      page: this.#shown.page,
      screen,
      notices: shell.notices.shownAt(shell.nowUs, false),
      testedStrip: this.#postponed.isFree ? shell.traits.testedStrip : undefined,
    };
  }

  obey(command: PhoneCommand): void {
    if (command.page !== this.view().page) return;
    this.#act(() => {
      if (command.kind === 'click') this.#shell.tell('onClick', command);
      else this.#shell.tell('onEntered', command.text);
    });
  }

  /** What it has been told to do still waits for its time. */
  close(): void {
    this.#act(() => this.#shell.show(picturePage('', null), () => undefined));
  }

  #showMenu(): void {
    this.#shell.show(operatorMenu, () => this.#showMenu());
  }

  #act(action: () => void): void {
    this.#shell.act(() => {
      this.#shell.model = this.#given = this.#postponed.model;
      action();
    });
  }

  #leaveUselessPage(): void {
    const shell = this.#shell;
    const { name } = shell.top.screen.view();
    if ((name === 'operator' || name === 'text') && !shell.traits.needsCabinet) return;
    shell.notices.add(ONLY_AT_CABINET, 'operator');
    shell.remove(shell.top);
  }

  #passChangesOn(): void {
    const changes = changesBetween(this.#given, this.#shell.model);
    this.#given = this.#shell.model;
    this.#postponed.change(changes);
  }

  readonly #startEffect: StartEffect = (name, request, reply) => {
    const rule = ruleFor(name, request);
    let cancel: Cancel | undefined;
    const start = (): void => void (cancel = this.#ports.startEffect(name, request, reply));

    if (rule === 'refused') reply.onFailure(ONLY_AT_CABINET);
    if (rule === 'at once' || (rule === 'if free' && this.#postponed.isFree)) start();
    const giveUp = rule.startsWith('waits') ? this.#postponed.whenFree(start) : null;
    if (giveUp && rule === 'waits')
      this.#shell.notices.add(t`That waits until nobody plays.`, 'operator');
    return () => {
      giveUp?.();
      cancel?.();
    };
  };
}
