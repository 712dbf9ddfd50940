// The benchmark's yardstick: Fastify with no plugins, and one durable insert into the same kind of database.
import Fastify from 'fastify';
import { openDatabase } from '@/server/database/openDatabase';

async function main() {
  const { sql } = await openDatabase(process.argv[2]);
  await sql.schema.createTable('bare').addColumn('body', 'text').execute();
  const server = Fastify().post('/*', async ({ body }) => {
    await sql
      .insertInto('bare')
      .values({ body: JSON.stringify(body) })
      .execute();
    return {};
  });
  console.log(await server.listen({ host: '127.0.0.1', port: 0 }));
}

void main();
