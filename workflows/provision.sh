#!/bin/sh
# Load a folder that `precedent workflows` wrote into an n8n that is not running. Start n8n afterwards.
# Usage: sh provision.sh [the n8n command]
# If PROVISION_STAMP names a file, what was loaded is noted there, and the same is not loaded twice.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
[ $# -gt 0 ] || set -- n8n

stamp=${PROVISION_STAMP:-/dev/null}
wanted=$(cat "$here/credentials.json" "$here/publish.txt" "$here"/workflows/*.json | cksum)
[ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || exit 0
: >"$stamp"

"$@" import:credentials --input="$here/credentials.json"
"$@" import:workflow --separate --input="$here/workflows"
for id in $(cat "$here/publish.txt"); do
  "$@" publish:workflow --id="$id"
done
echo "$wanted" >"$stamp"
