# Tajir on PostgreSQL, with the settings in .env: see docs/operations.md.
name: tajir

services:
  tajir:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgres://tajir:${POSTGRES_PASSWORD:?Set it in .env}@database/tajir
    # Plain HTTP, for a proxy on this machine that ends TLS.
    ports:
      - 127.0.0.1:4200:4200
      - 127.0.0.1:4300:4300
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
    # Longer than Tajir takes to finish what it is doing.
    stop_grace_period: 30s
    init: true
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: tajir
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8
    volumes:
      - database:/var/lib/postgresql/data
    # Parallel queries need more than Docker's 64 MB.
    shm_size: 256mb
    healthcheck:
      # Over TCP, since the server that first sets the database up answers on its socket too.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tajir]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  database:
