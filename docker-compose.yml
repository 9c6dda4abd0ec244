# 'docker compose up' builds and starts the reference server. docs/server.md has the profiles.
name: snbkit

x-snbkit: &snbkit
  image: localhost/snbkit
  environment:
    SNBKIT_TOKEN: ${SNBKIT_TOKEN:-}
    SNBKIT_JAVA_OPTS: ${SNBKIT_JAVA_OPTS:-}
    SNBKIT_USER: postgres
    SNBKIT_PASSWORD: &password ${SNBKIT_PASSWORD:-snbkit}
  volumes:
    - &data ${SNBKIT_DATA:-sample}:/data:ro
  # Longer than the server waits for the calls in flight.
  stop_grace_period: 40s

# These use the image that the server builds.
x-command: &command
  <<: *snbkit
  pull_policy: never
  healthcheck:
    disable: true
  depends_on:
    server:
      condition: service_healthy
    postgres-server:
      condition: service_healthy
      required: false

services:
  server:
    <<: *snbkit
    build:
      context: .
      args:
        BUILDER_IMAGE: ${SNBKIT_BUILDER_IMAGE:-docker.io/library/eclipse-temurin:17-jdk}
        RUNTIME_IMAGE: ${SNBKIT_RUNTIME_IMAGE:-docker.io/library/eclipse-temurin:17-jre}
    pull_policy: never
    command: serve --allow-unauthenticated ${SNBKIT_SERVE_OPTIONS:-}
    ports:
      - 127.0.0.1:${SNBKIT_HTTP_PORT:-10000}:10000
      - 127.0.0.1:${SNBKIT_GRPC_PORT:-21021}:21021
    volumes:
      - *data
      - store:/store

  validate:
    <<: *command
    profiles: [validate]
    command: validate --params /data/validation_params.csv --target ${SNBKIT_TARGET:-http://server:10000}

  acid:
    <<: *command
    profiles: [acid]
    command: acid --target ${SNBKIT_TARGET:-grpc://server:21021}

  postgres:
    profiles: [postgres]
    image: ${SNBKIT_POSTGRES_IMAGE:-docker.io/library/postgres:17}
    environment:
      POSTGRES_PASSWORD: *password
      # From version 18 on, the image's default is elsewhere, and with that it refuses this mount.
      PGDATA: /var/lib/postgresql/data
    shm_size: 1g
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image first runs a server that has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 2s
      retries: 60

  postgres-load:
    <<: *command
    profiles: [postgres]
    command: load --if-empty --data /data --target jdbc:postgresql://postgres/postgres
    depends_on:
      server:
        condition: service_started
      postgres:
        condition: service_healthy

  postgres-server:
    <<: *snbkit
    profiles: [postgres]
    pull_policy: never
    command: serve --allow-unauthenticated --backend jdbc:postgresql://postgres/postgres ${SNBKIT_SERVE_OPTIONS:-}
    ports:
      - 127.0.0.1:10001:10000
      - 127.0.0.1:21022:21021
    depends_on:
      postgres-load:
        condition: service_completed_successfully

volumes:
  sample:
  store:
  postgres:
