-- Run by psql on PostgreSQL's first start. Each part gets a database and a role, and can open no other.
\getenv record_password RECORD_DB_PASSWORD
\getenv hindsight_password HINDSIGHT_DB_PASSWORD
\getenv n8n_password N8N_DB_PASSWORD

CREATE ROLE record LOGIN PASSWORD :'record_password';
CREATE ROLE hindsight LOGIN PASSWORD :'hindsight_password';
CREATE ROLE n8n LOGIN PASSWORD :'n8n_password';

CREATE DATABASE record OWNER record;
CREATE DATABASE hindsight OWNER hindsight;
CREATE DATABASE n8n OWNER n8n;
CREATE DATABASE chats OWNER n8n;
REVOKE ALL ON DATABASE record, hindsight, n8n, chats FROM PUBLIC;

\connect hindsight
CREATE EXTENSION vector;
CREATE EXTENSION pg_trgm;
