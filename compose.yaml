# The bot, and Caddy with HTTPS if .env has a PUBLIC_URL. See docs/hosting.md.

services:
  bot:
    build: .
    # However fast it is restarted, the bot spaces out its own logins.
    restart: unless-stopped
    init: true
    # `setup` sets this to the owner of this folder, who can then copy the backups.
    user: ${RUN_AS:-10001:10001}
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    # These come from .env. DATABASE_PATH and BACKUP_DIR do not: the volumes take their place.
    environment:
      DISCORD_TOKEN:
      PUBLIC_URL:
      HOST_CONTACT:
      BACKUP_KEEP:
      COMPUTER_WORKERS:
      SHARD_COUNT:
      WEB_BIND: ${PUBLIC_URL:+0.0.0.0:8080}
    volumes: &files
      - games:/var/lib/tribalance-bot
      - ./backups:/var/lib/tribalance-bot/backups
    depends_on:
      folders:
        condition: service_completed_successfully
    # Unlike the default, this driver deletes old logs.
    logging: &logs
      driver: local

  caddy:
    image: caddy:2
    deploy:
      # One with a PUBLIC_URL, and else none.
      replicas: 0${PUBLIC_URL:+1}
    restart: unless-stopped
    environment:
      PUBLIC_URL:
    working_dir: /etc/caddy
    # Without its path: given even a last slash, Caddy would serve that one address alone.
    command: [sh, -c, 'export SITE=$$(echo "$$PUBLIC_URL" | cut -d/ -f1-3); exec caddy run']
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *logs

  # Docker makes new folders for root, so this hands them to the bot's user.
  folders:
    build: .
    user: root
    entrypoint: [chown, --recursive, "${RUN_AS:-10001:10001}", /var/lib/tribalance-bot]
    volumes: *files
    network_mode: none
    healthcheck:
      disable: true

  # docker compose run --rm setup
  setup:
    build: .
    profiles: [setup]
    user: root
    command: [setup, --compose]
    working_dir: /clone
    volumes: [".:/clone"]

volumes:
  games:
  certificates:
