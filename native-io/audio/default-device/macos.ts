import koffi from 'koffi';

const CORE_AUDIO = '/System/Library/Frameworks/CoreAudio.framework/CoreAudio';
const SYSTEM_OBJECT = 1;
const MAIN_ELEMENT = 0;

const fourLetters = (code: string): number => Buffer.from(code).readUInt32BE();
/** The default output device, in the global scope. */
const ADDRESS = Uint32Array.of(fourLetters('dOut'), fourLetters('glob'), MAIN_ELEMENT);

/** Core Audio's id of it, or 0 if there is none. */
export function macOsDefaultDevice(): number {
  const getProperty = koffi
    .load(CORE_AUDIO)
    .func('int AudioObjectGetPropertyData(uint32_t, void *, uint32_t, void *, void *, void *)');
  const id = new Uint32Array(1);
  getProperty(SYSTEM_OBJECT, ADDRESS, 0, null, Uint32Array.of(id.byteLength), id);
  return id[0]!;
}
