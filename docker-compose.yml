# ADMIN_KEY=$(openssl rand -hex 24) docker compose up --build --scale worker=3
name: scrimmage

x-scrimmage: &scrimmage # The image's own health check asks /health/ready.
  build: .
  init: true
  restart: unless-stopped
  # Time to finish the work in hand before Docker kills the process.
  stop_grace_period: 30s

x-environment: &environment
  HOST: 0.0.0.0
  PORT: 3000
  # For links, which must lead to the port outside the container.
  PUBLISHED_PORT: ${PORT:-3000}
  ADMIN_KEY: ${ADMIN_KEY:?Set ADMIN_KEY to a secret of at least 16 characters, which clients send as a bearer token}
  DATABASE_URL: postgres://scrimmage:${POSTGRES_PASSWORD:-scrimmage}@postgres:5432/scrimmage
  REDIS_URL: redis://redis:6379
  # Passed on if you set them. An empty one takes its default; see docs/operation.md.
  PUBLIC_URL: ${PUBLIC_URL:-}
  CORS_ORIGINS: ${CORS_ORIGINS:-}
  REQUESTS_PER_MINUTE: ${REQUESTS_PER_MINUTE:-}
  MAX_QUEUED_RUNS: ${MAX_QUEUED_RUNS:-}
  MAX_USER_THINGS: ${MAX_USER_THINGS:-}
  MAX_USER_SOURCE_BYTES: ${MAX_USER_SOURCE_BYTES:-}
  MAX_RUN_WORK: ${MAX_RUN_WORK:-}
  USER_REQUESTS_PER_MINUTE: ${USER_REQUESTS_PER_MINUTE:-}
  MAX_USER_QUEUED_RUNS: ${MAX_USER_QUEUED_RUNS:-}
  MAX_USER_RUN_WORK: ${MAX_USER_RUN_WORK:-}
  MAX_USER_FEEDS: ${MAX_USER_FEEDS:-}
  MAX_BODY_BYTES: ${MAX_BODY_BYTES:-}
  RETENTION_DAYS: ${RETENTION_DAYS:-}
  WEBHOOK_ALLOW_LIST: ${WEBHOOK_ALLOW_LIST:-}
  WEBHOOK_RETRY_SECONDS: ${WEBHOOK_RETRY_SECONDS:-}
  WEBHOOK_TIMEOUT_SECONDS: ${WEBHOOK_TIMEOUT_SECONDS:-}
  WORKER_THREADS: ${WORKER_THREADS:-}
  THREAD_PRIORITY: ${THREAD_PRIORITY:-}
  LOG_LEVEL: ${LOG_LEVEL:-}

services:
  api:
    <<: *scrimmage
    command: serve
    environment:
      <<: *environment
      WORKER_THREADS: 0
    ports:
      # Behind a reverse proxy on this machine, set PORT=127.0.0.1:3000.
      - ${PORT:-3000}:3000
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  worker:
    <<: *scrimmage
    command: worker
    environment: *environment
    depends_on:
      # The API migrates the database as it starts.
      api: { condition: service_healthy }

  redis:
    image: redis:7-alpine
    # BullMQ breaks if Redis evicts its keys.
    command: redis-server --maxmemory-policy noeviction --appendonly yes
    restart: unless-stopped
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      retries: 10

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      POSTGRES_USER: scrimmage
      # It goes into a URL, so keep to letters and digits. Only the other containers reach this port.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-scrimmage}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket alone.
      test: pg_isready --host 127.0.0.1 --username scrimmage
      interval: 5s
      retries: 20

volumes:
  postgres:
  redis:
