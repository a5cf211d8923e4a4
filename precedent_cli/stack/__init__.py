"""The local stack that `precedent up` installs, starts and watches: PostgreSQL, Hindsight, n8n and the service."""
