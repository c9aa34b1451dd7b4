# shellcheck shell=sh disable=SC2154 # root and jobs come from scripts/lib.sh
# Builds the JavaScript package into dist/. scripts/page and scripts/test-page use these steps.

package=$root/bindings/js
modules=$root/build/wasm

# Says what is needed before anything is installed with a Node.js that is too old.
need_node() {
    has_command node || need page
    node -e 'var v = process.versions.node.split("."); process.exit(+(v[0] * 1000 + +v[1] < 18018))' && return
    say "The page and the JavaScript package need Node.js 18.18 or later, but this is $(node --version)."
    say "Debian 12 and Ubuntu 24.04 have one. On an older system, install it from nodejs.org, put it"
    say "first on PATH, and run this again."
    exit 3
}

# install_npm FOLDER
install_npm() {
    installed=$1/node_modules/.installed-from
    cmp -s "$1/package-lock.json" "$installed" && return
    say "Installing the npm packages of ${1#"$root"/}"
    quietly npm ci --prefix "$1" --ignore-scripts --no-audit
    cp "$1/package-lock.json" "$installed"
}

prepare_package() {
    need_node
    need build page
    install_npm "$package"
    quietly cmake -S "$package" -B "$modules" -DCMAKE_SYSROOT="${WASI_SYSROOT:-/usr}"
}

compile_types() {
    rm -rf "$package/dist"
    quietly "$package/node_modules/.bin/tsc" --project "$package"
}

build_package() {
    prepare_package
    say "Building bindings/js/dist/"
    quietly cmake --build "$modules" --parallel "$jobs"
    compile_types
    install -m 644 "$modules/core.wasm" "$modules/engine.wasm" "$package/dist"
}
