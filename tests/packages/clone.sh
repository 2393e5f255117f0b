#!/bin/sh
# Clones the last commit from a local git URL, and follows the README from there.
# usage: with-xvfb.sh clone.sh
set -eu
# shellcheck source=tests/packages/player.sh
. "$(dirname "$0")/player.sh"

# The player may not be allowed into the checkout.
git clone --quiet --bare --no-local "$source_dir" origin.git
chown -R --reference=. origin.git
as_player git clone --quiet "file://$home/origin.git" clone

as_player clone/bootstrap install >"$scratch/output" 2>&1 ||
    fail "bootstrap failed: $(tail -n 20 "$scratch/output")"
[ -z "$(as_player git -C clone status --porcelain)" ] || fail 'the build leaves files that git sees'
expect_demo_and_self_test "$home/clone/programs/kotorgl/kotorgl"
rm -rf clone demo.png .cache/kotorgl/demo
expect_demo_and_self_test "$home/.local/bin/kotorgl"
