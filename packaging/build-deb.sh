#!/bin/sh
# Builds the Debian package, without running the tests.
# usage: build-deb.sh SOURCE_ARCHIVE VERSION OUTPUT_FOLDER
set -eu
umask 022
unset MAKEFLAGS MAKELEVEL

archive=$1 version=$2 output=$3

work=$(mktemp -d /tmp/kotorgl-deb.XXXXXX)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM HUP
mkdir "$work/source"
tar -xzf "$archive" --strip-components=1 --no-same-owner -C "$work/source"
cd "$work/source"
cp -R packaging/debian .

# Written here, so that configure.ac is the only place that names the version.
cat >debian/changelog <<END
kotorgl ($version) unstable; urgency=medium

  * Release $version.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date -u -R -r "$archive")
END

DEB_BUILD_OPTIONS='nocheck noautodbgsym' \
    dpkg-buildpackage --build=binary --build-profiles=nocheck --no-sign
mkdir -p "$output"
cp "$work"/*.deb "$output"
echo "built $output/$(basename "$work"/*.deb)"
