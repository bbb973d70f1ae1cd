import type { OperatorScreen } from '../operator/operator-screen.ts';
import { monitorCheckPlan } from '../timing/monitor-check.ts';
import type { Context } from './events.ts';
import type { CabinetState, PlayRequest } from './state.ts';

/** Goes to the song list, or to the errand, by way of the monitor check if one is due. */
export function goHome(state: CabinetState, context: Context): CabinetState {
  const plan = monitorCheckPlan(state.settings);
  if (plan && plan.conditions !== state.reading?.conditions) {
    return checkMonitor(state, context, null);
  }
  if (state.errand) return load(state, context, state.errand);
  return { ...state, screen: { name: 'select', showsOptions: false } };
}

export function checkMonitor(
  state: CabinetState,
  context: Context,
  returnTo: OperatorScreen | null,
): CabinetState {
  const plan = monitorCheckPlan(state.settings);
  if (!plan) return state;
  const startedUs = context.nowUs;
  return { ...state, screen: { name: 'monitor-check', plan, startedUs, outcome: null, returnTo } };
}

export function load(state: CabinetState, context: Context, request: PlayRequest): CabinetState {
  context.run({ kind: 'load', request });
  return { ...state, screen: { name: 'loading', info: null, coverUrl: null, progress: 0 } };
}

/** After a play, or one that never began. */
export function leavePlay(state: CabinetState, context: Context, error?: string): CabinetState {
  if (!state.errand) return goHome(state, context);
  context.run({ kind: 'quit', error });
  return state;
}
