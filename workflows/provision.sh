#!/bin/sh
# Load a folder that `precedent workflows` wrote into an n8n that is not running. Start n8n afterwards.
# Usage: sh provision.sh [the n8n command]
set -eu
here=$(cd "$(dirname "$0")" && pwd)
[ $# -gt 0 ] || set -- n8n

"$@" import:credentials --input="$here/credentials.json"
"$@" import:workflow --separate --input="$here/workflows"
for id in $(cat "$here/publish.txt"); do
  "$@" publish:workflow --id="$id"
done
