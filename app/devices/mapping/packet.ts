import { z } from 'zod';
import {
  fullRange,
  type Control,
  type Report,
  type ReportDescriptor,
} from '../hid/report-descriptor.ts';
import { respelledControl } from './binding.ts';

const nameSchema = z
  .string()
  .trim()
  .regex(/^\S{1,40}$/, 'expected a name with no space in it')
  .overwrite(respelledControl);

/** Fields of one size that follow each other, lowest bit first. */
const runSchema = z.strictObject({
  byte: z.int().min(0).max(1023),
  bit: z.int().min(0).max(7).default(0),
  bits: z.int().min(1).max(16),
  /** From the start of one field to that of the next, if there is a gap between them. */
  strideBits: z.int().min(1).max(64).optional(),
  names: z.array(nameSchema).max(64),
});

export const packetSchema = z.strictObject({
  inputs: z.array(runSchema).max(64),
  outputs: z.array(runSchema).max(64),
});

/** Where the fields lie in the packets of a board whose descriptor, if it has one, does not say. */
export type Packet = z.infer<typeof packetSchema>;

function fieldsOf(runs: Packet['inputs']): Control[] {
  return runs
    .flatMap(({ byte, bit, bits, strideBits = bits, names }) =>
      names.map((name, index) => ({
        ...fullRange(bits, false),
        name,
        usage: 0,
        bitOffset: byte * 8 + bit + index * strideBits,
        bitCount: bits,
        isRelative: false,
      })),
    )
    .sort((a, b) => a.bitOffset - b.bitOffset);
}

/** The longest report carries the packet. What does not fit in it is left out. */
function overlay(reports: ReadonlyMap<number, Report>, fields: Control[]): Map<number, Report> {
  const all = [...reports.values()];
  const [longest] = all.toSorted((a, b) => b.bitCount - a.bitCount);
  const fitting = fields.filter(
    ({ bitOffset, bitCount }) => bitOffset + bitCount <= (longest?.bitCount ?? 0),
  );
  return new Map(
    all.map((report) => [report.id, { ...report, controls: report === longest ? fitting : [] }]),
  );
}

/** The device's descriptor with the packet's fields for controls. Its ids and lengths still hold. */
export function withPacket(descriptor: ReportDescriptor, packet?: Packet): ReportDescriptor {
  if (!packet) return descriptor;
  return {
    isNumbered: descriptor.isNumbered,
    inputs: overlay(descriptor.inputs, fieldsOf(packet.inputs)),
    outputs: overlay(descriptor.outputs, fieldsOf(packet.outputs)),
  };
}
