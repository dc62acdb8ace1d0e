import { expect, test } from 'vitest';
import { neverEnds } from '../../src/shell/endless.ts';

const lines = (text) => text.trim().split(/\s*\n\s*| {2,}/);

test.each(
  lines(`
    npm run dev  npm start  pnpm --filter web dev  yarn test:watch  bun run start:http  npm test -- --watch  vite
    npx vite --port 3000  pnpm vite  npx next dev  vite preview  ng serve  tsc -w  tsc -p a --watch  jest --watchAll
    vitest watch  tsx watch a.ts  node --watch a.js  node server.js  nodemon a.js  python -m http.server  make serve
    python manage.py runserver  uv run uvicorn app:app  flask --app a run  bin/rails s  php -S localhost:80  bin/dev
    php artisan serve  cargo watch -x test  dotnet watch  ./gradlew bootRun  mvn spring-boot:run  hugo server
    tail -f log  tail -n 5 -F log | grep a  docker compose up  docker compose -f a.yml up --build  docker logs -f web
    kubectl logs -f web  kubectl get pods -w  kubectl port-forward web 80  watch ls  sleep infinity  mix phx.server
    cd web && PORT=1 nohup npm run dev > log 2>&1 &  while true; do curl a; sleep 5; done  go run ./cmd/server
    docker run --rm -p 80:80 nginx  concurrently "npm run dev" "npm run api"`),
)('%s never ends', (line) => expect(neverEnds(line)).toBe(true));

test.each(
  lines(`
    npm test  npm run build  npm run build:dev  npm run test:server  npm install --save-dev vite  vite build  git push
    gh run watch 5  gh pr checks --watch  jest --watchAll=false  vitest run  npm test -- watch  pytest tests/watch.py
    docker compose up -d  docker compose up --abort-on-container-exit  docker build .  docker logs web  tail -5 log
    timeout 10 npm run dev  npm run dev & sleep 5; npm test; kill %1  sleep 60  grep -r -- --watch src  git checkout dev
    until curl a; do sleep 1; done  while true; do curl a && break; done  node scripts/migrate.js  npm -w web test
    node server.test.js  tail -f log | grep -m1 ready  docker run -d -p 80:80 nginx  ./deploy.sh dev  echo npm start
    npx prisma migrate dev  kubectl rollout status web --watch`),
)('%s ends', (line) => expect(neverEnds(line)).toBe(false));
