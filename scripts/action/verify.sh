#!/usr/bin/env bash
# The GitHub Action's second step: fetches what history it needs, and runs `odd verify`.
set -euo pipefail

flags=(--github)

# Adds the flag if its input is true. A misspelt value must not pass for false.
switch() {
  case $2 in
    true | True | TRUE) flags+=("--$1") ;;
    false | False | FALSE | '') ;;
    *)
      echo "odd: the input \"$1\" must be true or false." >&2
      return 2
      ;;
  esac
}

has_merge_base() {
  git merge-base HEAD "refs/remotes/origin/$ODD_BASE" >/dev/null 2>&1
}

# A checkout has one commit by default. If a fetch fails, odd names the cure.
fetch_base() {
  local wanted=(origin "+refs/heads/$ODD_BASE:refs/remotes/origin/$ODD_BASE") depth
  if [ "$(git rev-parse --is-shallow-repository)" != true ]; then
    has_merge_base || git fetch --quiet --no-tags "${wanted[@]}" || true
    return
  fi
  for depth in --depth=100 --unshallow; do
    has_merge_base || git fetch --quiet --no-tags "$depth" "${wanted[@]}" "$(git rev-parse HEAD)" || true
  done
}

verify() {
  switch strict "${ODD_STRICT-}" && switch run "${ODD_RUN-}" || return
  if [ -n "${ODD_BASE-}" ]; then
    if ! git rev-parse --git-dir >/dev/null; then
      echo 'odd: there is no repository here. Run actions/checkout first, with git installed.' >&2
      return 2
    fi
    fetch_base >&2
    flags+=("--base=origin/$ODD_BASE")
  fi
  node "$GITHUB_ACTION_PATH/dist/odd.cjs" verify "${flags[@]}"
}

# The log shows text from the repository, so the runner is told to obey nothing in it. odd's own commands, which are
# escaped, come afterwards.
resume=$(node -p 'crypto.randomUUID()')
status=0
echo "::stop-commands::$resume"
exec 3>&1
annotations=$(verify 2>&3) || status=$?
printf '\n::%s::\n%s\n' "$resume" "$annotations"
exit "$status"
