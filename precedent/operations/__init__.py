"""Looking after a workspace: health, backups, redaction and the scheduled digest."""
