// Takes the place of sqlite3's entry point. n8n's AI Agent node loads that package, which needs a C++ compiler,
// for an SQL agent that Precedent's workflows do not use. This n8n keeps its own data in PostgreSQL.
exports.Database = class {
  constructor() {
    throw new Error("The n8n that Precedent installs has no SQLite driver. To use one, run your own and set N8N_URL.");
  }
};
