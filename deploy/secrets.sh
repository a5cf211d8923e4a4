#!/bin/sh
# Add a random value to .env for each secret that the compose files need. Values already there are kept.
set -eu
umask 077
touch .env
[ -z "$(tail -c 1 .env)" ] || echo >>.env
for name in PRECEDENT_TOKEN PRECEDENT_WORKFLOW_TOKEN PRECEDENT_WEBHOOK_SECRET PRECEDENT_N8N_PASSWORD \
  HINDSIGHT_API_KEY N8N_ENCRYPTION_KEY REDIS_PASSWORD \
  POSTGRES_PASSWORD RECORD_DB_PASSWORD HINDSIGHT_DB_PASSWORD N8N_DB_PASSWORD; do
  grep -q "^$name=." .env || echo "$name=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')" >>.env
done
