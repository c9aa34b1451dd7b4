# shellcheck shell=sh disable=SC2154 # scripts/lib.sh and bindings/js/build.sh come first
# The steps that scripts/page and scripts/test-page share.

# The judge and the languages' runtimes, which the site is made from beside the package.
parts=$root/build/page
runtimes="javascript python clang"

build_page() {
    build_package
    need site
    install_npm "$root/web"
    say "Building build/web/"
    quietly cmake --build "$modules" --target judge --parallel "$jobs"
    mkdir -p "$parts"
    cp "$modules/judge/judge.wasm" "$parts"
    # shellcheck disable=SC2086 # one word for each runtime
    quietly node "$root/web/pack-runtimes.js" "$parts" $runtimes
    quietly "$root/web/node_modules/.bin/vite" build "$root/web"
}
