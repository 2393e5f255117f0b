#!/bin/sh
# Tries the release tarball on this system, and in a bare Debian 11 root.
# usage: with-xvfb.sh tarball.sh TARBALL ROOTS_FOLDER
set -eu
tarball=$1 root=$2/bullseye-bare
# shellcheck source=tests/packages/player.sh
. "$(dirname "$0")/player.sh"

(cd "${tarball%/*}" && sha512sum --check "${tarball%.tar.gz}.sha512sum")
[ "$(tar -tzf "$tarball" | cut -d / -f 1 | sort -u)" = kotorgl ] || fail 'not one top folder'

place="$home/a player's [tools] \$HOME é"
tool=$place/kotorgl
as_player mkdir "$place"
as_player tar -xz -C "$place" <"$tarball"
for file in run proton setup.sh toolmanifest.vdf compatibilitytool.vdf share/man/man1/kotorgl.1 \
    share/doc/kotorgl/COPYING share/doc/kotorgl/NOTICES.md share/doc/kotorgl/notices/libyaml.txt; do
    [ -s "$tool/$file" ] || fail "$file is missing"
done

for file in "$tool/bin/kotorgl" "$tool/lib/kotorgl/kotorgl-tool" "$tool"/lib/kotorgl/*-unix/*; do
    objdump --private-headers "$file" >"$scratch/headers"
    needed=$(awk '$1 == "NEEDED" { printf " %s", $2 }' "$scratch/headers")
    glibc=$(grep -o 'GLIBC_[0-9.]*' "$scratch/headers" | sort -V | tail -n 1)
    echo "${file#"$tool/"} needs $glibc and$needed"
    printf '%s\n' "$glibc" GLIBC_2.31 | sort -V -C || fail 'that glibc is too new'
    for library in $needed; do
        case $library in
        libc.so.6 | libdl.so.2 | libm.so.6) ;;
        *) fail "$library is no part of glibc" ;;
        esac
    done
done

in_debian_11() {
    "$source_dir/build-aux/in-root.sh" "$root" "$@" >"$scratch/output" 2>&1
}

"$source_dir/build-aux/make-root.sh" "$root" bullseye libc6:i386
in_debian_11 "$tool/bin/kotorgl" doctor || [ $? = 1 ]
expect_in "$scratch/output" 'Debian GNU/Linux 11'
expect_in "$scratch/output" 'GPUs cannot be listed: libdrm.so.2'
expect_in "$scratch/output" 'display cannot be examined: libX11.so.6'
for unix in "$tool"/lib/kotorgl/*-unix; do
    in_debian_11 env --chdir="$unix" LD_BIND_NOW=1 LD_DEBUG=files LD_PRELOAD=./kotorgl.so \
        ./kotorgl-probe gpus
    expect_in "$scratch/output" 'calling init: ./kotorgl.so'
    expect_in "$scratch/output" '^no-library libdrm'
done
in_debian_11 "$tool/run" --help
expect_in "$scratch/output" 'usage: run VERB'
in_debian_11 "$tool/run" getcompatpath || [ $? = 1 ]
expect_in "$scratch/output" 'no Proton runs'
rm -f "$tool/last-problem.txt"
echo 'passed: the command, the tool, both probes and both unixlibs start in Debian 11'

expect_demo_and_self_test "$tool/bin/kotorgl"

steam=$home/.local/share/Steam
proton="$steam/steamapps/common/Proton 10.0"
game=$steam/steamapps/common/swkotor
steams_tool=$steam/compatibilitytools.d/kotorgl
as_player mkdir -p "$proton" "$game"
as_player cp "$tool/lib/kotorgl/kotorgl-demo.exe" "$game/swkotor.exe"
cp "$tool/toolmanifest.vdf" "$proton"
printf '#!/bin/sh\nshift\nexec wine "$@"\n' >"$proton/proton"
chmod -R a+rx "$proton"

# Removing the tool clears the cache, so the mock Proton takes the demo's prefix out of it.
as_player WINEPREFIX="$prefix" wineserver -w
as_player mv "$prefix" "$home/prefix"
prefix=$home/prefix

expect_the_tool_to_play() {
    as_player WINEPREFIX="$prefix" STEAM_COMPAT_INSTALL_PATH="$game" \
        STEAM_COMPAT_CLIENT_INSTALL_PATH="$steam" "$steams_tool/run" \
        waitforexitandrun "$game/swkotor.exe" --frames 1 >"$scratch/output" 2>&1 ||
        fail "the tool failed: $(cat "$scratch/output")"
    expect_in "$game/kotorgl.log" 'road: batch'
}

# With no display, it asks on standard input: yes to installing, and no to widescreen.
printf 'y\nn\n' | as_player DISPLAY= "$tool/bin/kotorgl" setup >"$scratch/output"
expect_in "$scratch/output" 'pick kotorgl'
rm -r "$tool"
expect_the_tool_to_play
as_player "$steams_tool/bin/kotorgl" steam-tool --remove >/dev/null
left=$(find "$steam" "$home/.cache" -iname '*kotorgl*' -o -iname opengl32.dll)
[ -z "$left" ] || fail "removing the tool leaves $left"
echo 'passed: installed by setup, it outlives the download, plays, and can be removed'

as_player tar -xz -C "$steam/compatibilitytools.d" <"$tarball"
expect_the_tool_to_play
echo 'passed: unpacked into compatibilitytools.d, it runs the stand-in under a mock Proton'
