# shellcheck shell=sh disable=SC2154 # root and jobs come from scripts/lib.sh
# The steps that scripts/page and scripts/test-page share.

# The engine and the judge's suites, which the site is then made from.
parts=$root/build/page

install_tools() {
    need build page
    if ! node -e 'process.exit(+(parseInt(process.versions.node) < 18))'; then
        say "The page needs Node.js 18 or later; this is $(node --version)."
        exit 3
    fi
    installed=$root/web/node_modules/.installed-from
    cmp -s "$root/web/package-lock.json" "$installed" && return
    say "Installing the page's npm packages"
    quietly npm ci --prefix "$root/web" --ignore-scripts
    cp "$root/web/package-lock.json" "$installed"
}

configure_engine() {
    quietly cmake -S "$root/web/engine" -B "$parts" -DCMAKE_SYSROOT="${WASI_SYSROOT:-/usr}"
}

# A suite is written again whenever the program has been rebuilt.
pack_suite() {
    [ -f "$parts/$1.json" ] && [ -z "$(find "$root/build/yut" -newer "$parts/$1.json")" ] && return
    rm -rf "$parts/suite"
    quietly "$root/build/yut" gen "$1" "$parts/suite"
    node "$root/web/pack-suite.js" "$parts/suite" "$parts/$1.json"
}

build_page() {
    install_tools
    build_program
    say "Building build/web/"
    configure_engine
    quietly cmake --build "$parts" --parallel "$jobs"
    for set in small large dice; do pack_suite $set; done
    quietly "$root/web/node_modules/.bin/vite" build "$root/web"
}
