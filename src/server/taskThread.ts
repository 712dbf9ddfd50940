// The second thread, which `TaskRunner` starts. It shares the database as another process would.
import { parentPort, workerData } from 'node:worker_threads';
import type { TaskContext } from './createServer';
import { Journal } from './database/journal';
import { connectDatabase } from './database/openDatabase';
import { hostedReferee } from './games/hostedGame';
import { Refusal } from './refusal';
import type { ServerSettings } from './settings';
import { runTask, type TaskReply, type TaskRequest } from './tasks';

async function answer(context: TaskContext, request: TaskRequest): Promise<TaskReply> {
  try {
    return { value: await runTask(context, request) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.problem };
    const { name, code, message, stack } = Object(error);
    return { error: { name, code, message, stack } };
  }
}

async function serveTasks(settings: ServerSettings): Promise<void> {
  const port = parentPort!;
  const database = await connectDatabase(settings.databaseUrl, { create: false });
  const context = { settings, database, journal: new Journal(database, hostedReferee) };
  port.on('message', async (request: TaskRequest | null) => {
    if (request) return port.postMessage(await answer(context, request));
    await database.close();
    port.close();
  });
}

void serveTasks(workerData);
