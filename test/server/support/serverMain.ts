import { runServer } from '@/server/runServer';
import { serverOptions } from './options';

void runServer(serverOptions(JSON.parse(process.argv[2]))).then(([address]) => console.log(address));
