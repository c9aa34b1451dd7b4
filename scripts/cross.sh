# shellcheck shell=sh disable=SC2154 # root and jobs come from scripts/lib.sh
# Building for other systems, and running what was built under Wine. scripts/package and the
# scripts that test it and Windows use these steps. All that they fetch and build is in build/cross/.

cross=$root/build/cross
sources=$cross/sources
windows_python=$cross/windows-python

# apt-get, for the source packages of the system's release. It needs no root, and changes nothing.
apt_for_sources() {
    quietly apt-get -o Dir::Etc::SourceList="$cross/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cross/apt/lists" -o Dir::Cache="$cross/apt" "$@"
}

# unpack SOURCE_PACKAGE FOLDER
unpack() {
    mkdir -p "$2"
    tar -xf "$cross/apt/$1"_*.orig.tar.?z -C "$2" --strip-components=1
}

# The sources that cmake/dependencies.cmake builds.
fetch_sources() (
    [ ! -d "$sources" ] || exit 0
    say "Fetching the sources of Jansson, utf8proc, cmocka and xxHash"
    rm -rf "$cross/apt"
    mkdir -p "$cross/apt/lists/partial"
    cd "$cross/apt" || exit
    # shellcheck disable=SC1091 # the system's own file
    release=$(. /etc/os-release && echo "$VERSION_CODENAME")
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' "Release: $release" | sort -u >sources.list
    if [ ! -s sources.list ]; then
        say "apt has no lists of packages. As root, run: apt-get update"
        exit 3
    fi
    apt_for_sources update
    apt_for_sources source --download-only jansson utf8proc cmocka xxhash
    for name in jansson cmocka xxhash; do unpack $name unpacked/$name; done
    unpack utf8proc unpacked/libutf8proc
    mv unpacked "$sources"
)

# Windows' Python, with its headers and import libraries.
fetch_windows_python() {
    [ ! -d "$windows_python" ] || return 0
    if ! has_command micromamba; then
        say "Windows' Python comes from conda-forge. Install micromamba, and run this again."
        exit 3
    fi
    say "Fetching Python for Windows"
    rm -rf "$windows_python.part"
    quietly micromamba create --yes --prefix "$windows_python.part" --platform win-64 \
        --override-channels --channel conda-forge python=3.11
    mv "$windows_python.part" "$windows_python"
}

# configure NAME CMAKE_OPTION...
configure() {
    folder=$cross/$1
    shift
    fetch_sources
    quietly cmake -S "$root" -B "$folder" -DCMAKE_BUILD_TYPE=Release \
        -DYUT_DEPENDENCY_SOURCES="$sources" -DYUT_WERROR="${YUT_WERROR:-OFF}" "$@"
}

configure_windows() {
    configure windows --toolchain "$root/cmake/windows.cmake" "$@"
}

# build NAME TARGET...
build() {
    folder=$cross/$1
    shift
    say "Building in ${folder#"$root"/}"
    quietly cmake --build "$folder" --parallel "$jobs" --target "$@"
}

# Starts a Wine of its own, with Windows' Python on its PATH. It stops when the script ends.
start_wine() {
    fetch_windows_python
    export WINEPREFIX="$cross/wine" WINEDEBUG=-all LC_CTYPE=C.UTF-8 WINEPATH="Z:$windows_python"
    # No .NET, no browser, no entries in the user's menus, and no window after a crash.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    unset DISPLAY WAYLAND_DISPLAY
    mkdir -p "$WINEPREFIX"
    stop_wine
    trap stop_wine EXIT
    trap 'exit 130' HUP INT TERM
    # Otherwise each command would start Wine's services anew, and they would hold its output open.
    wineserver --persistent </dev/null >/dev/null 2>&1
    wine wineboot </dev/null >/dev/null 2>&1
}

stop_wine() {
    wineserver --kill 2>/dev/null || true
    wineserver --wait
}
