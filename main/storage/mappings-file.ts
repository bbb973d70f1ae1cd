import { z } from 'zod';
import {
  deviceMappingSchema,
  type DeviceMapping,
  type Mappings,
} from '../../app/mapping/mappings.ts';
import type { FileFormat, Salvage } from './guarded-file.ts';
import { describeIssues, parseLeniently, unknownFieldsOf } from './lenient-json.ts';

const FORMAT_VERSION = 1;

const envelopeSchema = z.object({
  formatVersion: z.number().default(FORMAT_VERSION),
  devices: z.record(z.string(), z.unknown()).default({}),
});

/** A fault in one device's mapping costs that device alone. */
function parseMappings(text: string): Salvage<Mappings> {
  const { value, syntaxProblem } = parseLeniently(text);
  const problems = syntaxProblem ? [syntaxProblem] : [];

  const envelope = envelopeSchema.safeParse(value);
  if (!envelope.success) {
    return {
      value: {},
      problems: [...problems, ...describeIssues(envelope.error)],
      isFromNewerRelease: false,
    };
  }

  problems.push(...unknownFieldsOf(value, envelopeSchema));

  const mappings: [string, DeviceMapping][] = [];
  for (const [id, entry] of Object.entries(envelope.data.devices)) {
    const { data, error } = deviceMappingSchema.safeParse(entry);
    if (error) problems.push(...describeIssues(error, id));
    else mappings.push([id, data]);
  }

  const isFromNewerRelease = envelope.data.formatVersion > FORMAT_VERSION;
  return { value: Object.fromEntries(mappings), problems, isFromNewerRelease };
}

export const MAPPINGS_FORMAT: FileFormat<Mappings> = {
  blank: {},
  parse: parseMappings,
  toJson: (devices) => ({ formatVersion: FORMAT_VERSION, devices }),
};
