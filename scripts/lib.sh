# shellcheck shell=sh
# Shared by the scripts beside it: installs what is missing, and builds. Everything that it says goes
# to standard error, and it never reads standard input, which may hold the user's cases.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
jobs=${YUT_JOBS:-$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)}

say() { printf '%s\n' "$*" >&2; }

has_command() { command -v "$1" >/dev/null 2>&1; }
has_library() { has_command pkg-config && pkg-config --exists "$1"; }

# Whether clang can link an empty program with these flags.
clang_links() {
    has_command clang && echo 'int main(void) { return 0; }' | clang "$@" -x c - -o /dev/null 2>/dev/null
}

# The package of clang's runtime has clang's version in its name, so clang comes first.
clang_runtime() {
    has_command clang || install_packages clang
    echo "libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev"
}

# The headless shell comes first, since it runs the page's tests in little over half of the time.
chromium_path() {
    [ -n "${CHROMIUM:-}" ] && echo "$CHROMIUM" && return
    command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || true
}

# Prints the Debian packages that a group lacks.
missing_from() {
    case $1 in
    build)
        has_command cc && has_command make || echo build-essential
        has_command cmake || echo cmake
        has_command pkg-config || echo pkg-config
        has_library jansson || echo libjansson-dev
        has_library libutf8proc || echo libutf8proc-dev
        has_library 'libxxhash >= 0.8' || echo libxxhash-dev
        ;;
    test)
        has_library cmocka || echo libcmocka-dev
        has_command c++ || echo g++
        has_command python3 || echo python3
        has_command javac || echo default-jdk-headless
        has_command node || echo nodejs
        has_command kotlinc || echo kotlin
        has_command rustc || echo rustc
        has_command go || echo golang-go
        has_command zsh || echo zsh
        has_command groff || echo groff-base
        has_command file || echo file
        ;;
    lint)
        for tool in clang-format clang-tidy shellcheck flake8 mypy; do
            has_command $tool || echo $tool
        done
        ;;
    sanitizers)
        clang_links -fsanitize=address,undefined || clang_runtime
        ;;
    page)
        has_command node || echo nodejs
        has_command npm || echo npm
        clang_links --target=wasm32-wasi --sysroot="${WASI_SYSROOT:-/usr}" ||
            echo "lld wasi-libc $(clang_runtime)-wasm32"
        ;;
    site)
        has_command wasm-opt || echo binaryen
        ;;
    python)
        python3 -c 'import ensurepip' 2>/dev/null || echo python3-venv
        python3 -c 'import os, sysconfig; os.stat(sysconfig.get_path("include") + "/Python.h")' \
            2>/dev/null || echo python3-dev
        ;;
    browser)
        [ -n "$(chromium_path)" ] || echo chromium-headless-shell
        has_command fc-list && [ -n "$(fc-list :lang=ko)" ] || echo fontconfig fonts-noto-cjk
        has_command c++ || echo g++
        has_command python3 || echo python3
        has_command javac || echo default-jdk-headless
        has_command firefox-esr || echo firefox-esr
        has_command WebKitWebDriver || echo webkit2gtk-driver
        has_command xvfb-run || echo xvfb xauth
        ;;
    windows)
        has_command clang || echo clang
        has_command ld.lld || echo lld
        has_command x86_64-w64-mingw32-gcc || echo gcc-mingw-w64-x86-64-posix
        ;;
    wine)
        has_command wine || echo wine wine64
        ;;
    qemu)
        has_command qemu-aarch64 || echo qemu-user
        ;;
    deb)
        has_command dpkg-shlibdeps || echo dpkg-dev
        has_command file || echo file
        ;;
    esac
}

# Prints Homebrew's name for each Debian package, after a space.
homebrew_names() {
    for name; do
        case $name in
        build-essential | g++ | clang) continue ;; # Homebrew installs Apple's tools for itself
        pkg-config) name=pkgconf ;;
        python3*) name=python ;;
        default-jdk-headless) name=openjdk ;;
        nodejs | npm) name=node ;;
        rustc) name=rust ;;
        golang-go) name=go ;;
        groff-base) name=groff ;;
        lib*-dev) name=${name#lib} && name=${name%-dev} ;;
        esac
        printf ' %s' "$name"
    done
}

install_packages() {
    if [ "$(uname -s)" = Darwin ]; then
        say "Please install what is missing with Homebrew, and run this again: brew install$(homebrew_names "$@")"
        exit 3
    fi
    if ! has_command apt-get; then
        say "Please install these, or what your system calls them, and run this again: $*"
        exit 3
    fi
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    say "Installing: $*"
    if ! { $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"; } </dev/null >&2; then
        say "Could not install them. As root, run: apt-get install $*"
        exit 3
    fi
}

# need GROUP...
need() {
    packages=
    for group in "$@"; do
        packages="$packages $(missing_from "$group")" || exit
    done
    # shellcheck disable=SC2086 # one word for each package
    set -- $packages
    [ $# = 0 ] || install_packages "$@"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    output=$("$@" 2>&1 </dev/null) && return
    say "$output"
    exit 3
}

# together COMMAND OTHER: runs both at once, and fails if either does. OTHER's output comes last.
together() (
    log=$(mktemp)
    trap 'rm -f "$log"' EXIT
    "$2" >"$log" 2>&1 &
    other=$!
    "$1" &
    status=0
    wait $! || status=$?
    wait $other || status=$?
    cat "$log"
    exit $status
)

# Builds build/yut, a release build.
build_program() {
    need build
    [ -x "$root/build/yut" ] || say "Building build/yut"
    [ -f "$root/build/Makefile" ] || [ -f "$root/build/build.ninja" ] ||
        quietly cmake -S "$root" -B "$root/build" -DCMAKE_BUILD_TYPE=Release
    quietly cmake --build "$root/build" --target yut --parallel "$jobs"
}

# Builds one preset of CMakePresets.json.
build_preset() (
    cd "$root" || exit
    say "Building the $1 preset"
    quietly cmake --preset "$1"
    quietly cmake --build --preset "$1" --parallel "$jobs"
)

# test_preset NAME [CTEST_OPTION...]
test_preset() (
    cd "$root" || exit
    build_preset "$1"
    ctest --parallel "$jobs" --preset "$@"
)
