# Copy example.env to .env and fill it in, then: docker compose up --build --detach
name: wordgame

x-wordgame: &wordgame
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  environment:
    DATABASE_URL: postgresql://wordgame:${POSTGRES_PASSWORD:?set it in .env}@postgres/wordgame
    REDIS_URL: redis://redis:6379/0
    WORDGAME_SECRET_KEY: ${WORDGAME_SECRET_KEY:?set it in .env}
    WORDGAME_URL: ${WORDGAME_URL:?set it in .env}
    WORDGAME_PROXIES: 172.28.0.0/24 # a proxy on the host calls from this network's gateway
    WORDGAME_WORKER: "on"
    EMAIL_URL: ${EMAIL_URL:-}
    WORDGAME_EMAIL_FROM: ${WORDGAME_EMAIL_FROM:-}
    WORDGAME_METRICS_TOKEN: ${WORDGAME_METRICS_TOKEN:-}

# The servers make the tables.
x-after-web: &after-web
  depends_on:
    web: { condition: service_healthy }
  healthcheck: { disable: true }

services:
  web:
    <<: *wordgame
    scale: 2
    ports: ["127.0.0.1:8001-8002:8000"] # for nginx.conf
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }

  worker:
    <<: [*wordgame, *after-web]
    command: celery -A wordgame worker

  beat:
    <<: [*wordgame, *after-web]
    command: celery -A wordgame beat

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: wordgame
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username wordgame
      interval: 3s
      start_period: 60s

  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""] # it holds nothing that needs keeping

networks:
  default:
    ipam: { config: [{ subnet: 172.28.0.0/24 }] }

volumes:
  postgres:
