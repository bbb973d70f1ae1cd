import { useEffect, useRef, useState } from 'preact/hooks';
import { graphics } from '../../gpu/materials.ts';

/** Longer than a slide, and than a key's repeat. */
const REST_MS = 150;

/**
 * Without a GPU, to paint text costs the wheel several frames. So there, this gives the value from
 * before `motion` began to change, until that has come to rest.
 */
export function useRested<Value>(value: Value, motion: unknown): Value {
  const [restedMotion, setRestedMotion] = useState(motion);
  const shown = useRef(value);

  useEffect(() => {
    const timer = setTimeout(() => setRestedMotion(motion), REST_MS);
    return () => clearTimeout(timer);
  }, [motion]);

  if (graphics.hasGpu || motion === restedMotion) shown.current = value;
  return shown.current;
}
