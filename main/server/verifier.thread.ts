import { parentPort } from 'node:worker_threads';
import { doJob, type Job } from './verifier-jobs.ts';

parentPort?.on('message', (job: Job) => parentPort?.postMessage(doJob(job)));
