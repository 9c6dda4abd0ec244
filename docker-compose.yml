# 'docker compose up' builds and starts the reference server. docs/server.md has the profiles.
name: snbkit

x-snbkit: &snbkit
  image: localhost/snbkit
  environment: &environment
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
    galera-server1: &if-in-profile
      condition: service_healthy
      required: false
    galera-server2: *if-in-profile
    galera-server3: *if-in-profile

x-galera: &galera
  profiles: [galera]
  image: ${SNBKIT_MARIADB_IMAGE:-docker.io/library/mariadb:10.11}
  user: mysql
  entrypoint: [/galera-node]
  command: ${SNBKIT_GALERA_OPTIONS:---innodb-buffer-pool-size=256M}
  environment:
    SNBKIT_PASSWORD: *password
  healthcheck:
    test: [CMD, /galera-node, sql]
    interval: 2s
    retries: 300
  stop_grace_period: 60s

x-galera-server: &galera-server
  <<: *snbkit
  profiles: [galera]
  pull_policy: never
  environment: &galera-login
    <<: *environment
    SNBKIT_USER: snbkit
  depends_on:
    galera-load:
      condition: service_completed_successfully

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

  # Each node depends on the one before, so that they stop one by one, and the first can found the cluster again.
  galera1:
    <<: *galera
    hostname: galera1
    volumes:
      - &galera-node ./docker/galera-node:/galera-node:ro
      - galera1:/var/lib/mysql

  galera2:
    <<: *galera
    hostname: galera2
    volumes: [*galera-node, "galera2:/var/lib/mysql"]
    depends_on: [galera1]

  galera3:
    <<: *galera
    hostname: galera3
    volumes: [*galera-node, "galera3:/var/lib/mysql"]
    depends_on: [galera2]

  galera-load:
    <<: *command
    profiles: [galera]
    command: load --if-empty --data /data --target jdbc:mariadb://galera1/snb
    environment: *galera-login
    depends_on:
      server:
        condition: service_started
      galera1: &healthy
        condition: service_healthy
      galera2: *healthy
      galera3: *healthy

  galera-server1:
    <<: *galera-server
    command: serve --allow-unauthenticated --backend jdbc:mariadb://galera1/snb ${SNBKIT_SERVE_OPTIONS:-}
    ports:
      - 127.0.0.1:10011:10000
      - 127.0.0.1:21031:21021

  galera-server2:
    <<: *galera-server
    command: serve --allow-unauthenticated --backend jdbc:mariadb://galera2/snb ${SNBKIT_SERVE_OPTIONS:-}
    ports:
      - 127.0.0.1:10012:10000
      - 127.0.0.1:21032:21021

  galera-server3:
    <<: *galera-server
    command: serve --allow-unauthenticated --backend jdbc:mariadb://galera3/snb ${SNBKIT_SERVE_OPTIONS:-}
    ports:
      - 127.0.0.1:10013:10000
      - 127.0.0.1:21033:21021

volumes:
  sample:
  store:
  postgres:
  galera1:
  galera2:
  galera3:
