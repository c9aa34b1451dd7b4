# shellcheck shell=sh disable=SC2154 # scripts/lib.sh and bindings/js/build.sh come first
# The steps that scripts/page and scripts/test-page share.

# The judge's models and suites, which the site is made from beside the package.
parts=$root/build/page

# A suite is written again whenever the program has been rebuilt.
pack_suite() {
    [ -f "$parts/$1.json" ] && [ -z "$(find "$root/build/yut" -newer "$parts/$1.json")" ] && return
    rm -rf "$parts/suite"
    quietly "$root/build/yut" gen "$1" "$parts/suite"
    node "$root/web/pack-suite.js" "$parts/suite" "$parts/$1.json"
}

build_page() {
    build_package
    install_npm "$root/web"
    build_program
    say "Building build/web/"
    quietly cmake --build "$modules" --target judge --parallel "$jobs"
    mkdir -p "$parts"
    cp "$modules/judge/judge.wasm" "$parts"
    for set in small large dice; do pack_suite $set; done
    quietly "$root/web/node_modules/.bin/vite" build "$root/web"
}
