#!/bin/sh
# Builds the release tarball and its SHA-512 file. The Linux side is compiled and linked in a
# Debian 11 root, whose glibc is that of Steam's runtime; the Windows side by this system's tools.
# usage: build-tarball.sh SOURCE_ARCHIVE ROOTS_FOLDER TARBALL
set -eu
umask 022
unset MAKEFLAGS MAKELEVEL

archive=$1 tarball=$3
export BUILD_ROOT="$2/bullseye"
linked_in='libyaml-dev libjansson-dev libmd-dev libminizip-dev zlib1g-dev'
linked_in_on_windows='libstb-dev libwine-dev mingw-w64-i686-dev gcc-mingw-w64-i686-win32 khronos-api
    fonts-dejavu-core'

work=$(mktemp -d /tmp/kotorgl-tarball.XXXXXX)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM HUP
top=$work/kotorgl
mkdir "$work/source"
tar -xzf "$archive" --strip-components=1 --no-same-owner -C "$work/source"
cd "$work/source"

# shellcheck disable=SC2086 # a list of words
build-aux/make-root.sh "$BUILD_ROOT" bullseye gcc gcc-multilib libdrm-dev libgl-dev libxxf86vm-dev \
    $linked_in
cat >"$work/cc" <<END
#!/bin/sh
exec $work/source/build-aux/in-root.sh "\$BUILD_ROOT" gcc "\$@"
END
chmod +x "$work/cc"

./configure --prefix=/ --disable-dependency-tracking CC="$work/cc" TOOL_LDFLAGS= \
    CFLAGS='-O2 -fstack-protector-strong' CPPFLAGS=-D_FORTIFY_SOURCE=2 LDFLAGS='-s -Wl,-z,relro' \
    MINGW_CFLAGS="-O2 -g1 -ffile-prefix-map=$work/source=."
make -j"$(nproc)"
make install DESTDIR="$top"

# With these at its top, the folder is a compatibility tool as it stands.
cp -p "$top"/share/kotorgl/steam-tool/* "$top"
cp -p packaging/setup.sh "$top"

documents=$top/share/doc/kotorgl
cp -R docs "$documents"
mkdir "$documents/notices"
for package in $linked_in; do
    cp "$BUILD_ROOT/usr/share/doc/$package/copyright" "$documents/notices/${package%-dev}.txt"
done
for package in $linked_in_on_windows; do
    cp "/usr/share/doc/$package/copyright" "$documents/notices/${package%-dev}.txt"
done
# The notices refer to these by name.
cp /usr/share/common-licenses/Apache-2.0 /usr/share/common-licenses/GPL-3 "$documents/notices"

mkdir -p "${tarball%/*}"
tar -czf "$tarball.part" --sort=name --owner=0 --group=0 --numeric-owner --mode=u+w,go-w,a+rX \
    -C "$work" kotorgl
mv "$tarball.part" "$tarball"
cd "${tarball%/*}"
sha512sum "${tarball##*/}" >"${tarball%.tar.gz}.sha512sum"
echo "built $tarball"
