import { z } from 'zod';
import {
  deviceMappingSchema,
  type DeviceMapping,
  type Mappings,
} from '../../app/devices/mapping/mappings.ts';
import { openEnvelope } from './envelope.ts';
import type { FileFormat, Salvage } from './guarded-file.ts';
import { describeIssues } from './lenient-json.ts';

const FORMAT_VERSION = 1;

const FIELDS = { devices: z.record(z.string(), z.unknown()).default({}) };

/** A fault in one device's mapping costs that device alone. */
function parseMappings(text: string, lastGood?: Mappings): Salvage<Mappings> {
  const envelope = openEnvelope(text, FORMAT_VERSION, FIELDS);
  const problems = [...envelope.problems];

  const mappings: [string, DeviceMapping][] = [];
  for (const [id, entry] of Object.entries(envelope.value.devices)) {
    const { data, error } = deviceMappingSchema.safeParse(entry);
    if (error) problems.push(...describeIssues(error, id));
    else mappings.push([id, data]);
  }

  return {
    ...envelope,
    value: { ...(problems.length > 0 && lastGood), ...Object.fromEntries(mappings) },
    problems,
  };
}

export const MAPPINGS_FORMAT: FileFormat<Mappings> = {
  blank: {},
  parse: parseMappings,
  toJson: (devices) => ({ formatVersion: FORMAT_VERSION, devices }),
};
