# shellcheck shell=bash
# Runs one command in the background, on the processor time that the others leave idle.

# start_aside COMMAND…: starts it, and holds its output back. It ends with the calling script.
start_aside() {
  aside_log=$(mktemp)
  # Job control gives it a process group, so that its compilers can be stopped with it.
  set -m
  nice -n 19 "$@" </dev/null >"$aside_log" 2>&1 &
  aside_pid=$!
  set +m
  trap 'kill -- "-$aside_pid" 2>/dev/null || true; rm -f "$aside_log"' EXIT
}

# finish_aside: waits for it, prints its output and returns its status.
finish_aside() {
  local status=0
  wait "$aside_pid" || status=$?
  cat "$aside_log"
  rm "$aside_log"
  trap - EXIT
  return "$status"
}
