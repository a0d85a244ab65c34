// Stands before a local model's server and keeps its answers in a file, so that a stopped run resumes where it was.
// At temperature 0 the same request gets the same answer.
// Usage: node bench/model/memo.mjs FILE [PORT] [MODEL_PORT]
import fs from 'node:fs';
import http from 'node:http';
import { text } from 'node:stream/consumers';

const [file, port = '8081', modelPort = '8080'] = process.argv.slice(2);
const lines = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
const answers = new Map(lines.map((line) => JSON.parse(line)).map(({ request, answer }) => [request, answer]));

function forward(path, body) {
  return new Promise((resolve, reject) => {
    const options = { host: '127.0.0.1', port: modelPort, path, method: 'POST', agent: false };
    const read = async (response) => ({
      status: response.statusCode,
      server: response.headers.server ?? '',
      body: await text(response),
    });
    http
      .request({ ...options, headers: { 'content-type': 'application/json' } }, (response) => resolve(read(response)))
      .on('error', reject)
      .end(body);
  });
}

async function answerTo(path, request) {
  if (answers.has(request)) return answers.get(request);
  const answer = await forward(path, request);
  if (answer.status !== 200) return answer;
  answers.set(request, answer);
  fs.appendFileSync(file, `${JSON.stringify({ request, answer })}\n`);
  return answer;
}

http
  .createServer(async (request, response) => {
    const failed = ({ message }) => ({ status: 502, server: '', body: message });
    const { status, server, body } = await answerTo(request.url, await text(request)).catch(failed);
    response.writeHead(status, { server, 'content-type': 'application/json' }).end(body);
  })
  .listen(Number(port), '127.0.0.1');
