# Takes .env and clinics/ from this folder, as `otimus init` writes them. See docs/going-live.md.
name: otimus

x-otimus: &otimus
  build: .
  env_file: .env
  environment: &environment
    OTIMUS_CLINIC: /clinics
    OTIMUS_DATA_DIR: /data
    OTIMUS_DATABASE_URL: postgresql://otimus:${POSTGRES_PASSWORD:?set it in .env}@postgres/otimus
    REDIS_URL: redis://redis
  volumes:
    # The folder, not the file: an editor that saves by renaming would leave a mounted file behind.
    - ./clinics:/clinics:ro
    - data:/data
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}
  restart: unless-stopped
  stop_grace_period: 15s

services:
  web:
    <<: *otimus
    command: [serve, --web-only, --host, 0.0.0.0, --port, "8000"]
    # For the proxy that does HTTPS. Keep it on loopback: whoever reaches this port can say who the client is.
    ports: ["127.0.0.1:8000:8000"]
    environment:
      <<: *environment
      # A proxy on this host arrives from the network's gateway, below.
      FORWARDED_ALLOW_IPS: 172.16.193.1,${FORWARDED_ALLOW_IPS:-}

  worker:
    <<: *otimus
    command: [worker, --port, "8000"]
    deploy: {replicas: 2}

  # Only with `--profile calls`. See docs/calls.md. It is given no setting but its own.
  calls:
    profiles: [calls]
    build: {context: ., args: {EXTRAS: "[calls]"}}
    command: [calls]
    environment:
      OTIMUS_CALLS_SERVICE_URL: http://web:8000
      OTIMUS_CALLS_TOKEN:
      LIVEKIT_URL:
      LIVEKIT_API_KEY:
      LIVEKIT_API_SECRET:
      OTIMUS_SPEECH_API_KEY:
      OTIMUS_SPEECH_BASE_URL:
      OTIMUS_SPEECH_TRANSCRIBER:
      OTIMUS_SPEECH_MODEL:
      OTIMUS_SPEECH_VOICE:
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8081', timeout=4)"]
    restart: unless-stopped
    stop_grace_period: 10m # for the calls under way

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: otimus
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP: while it first sets itself up, it listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, otimus]
      interval: 5s
      retries: 12
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, --save, ""] # all that must last is in PostgreSQL
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    restart: unless-stopped

networks:
  default:
    ipam:
      # Fixed, so that the gateway is known. Docker gives out 172.17.0.0 and up by itself.
      config: [{subnet: 172.16.193.0/24, gateway: 172.16.193.1}]

volumes:
  data:
  postgres:
