#!/usr/bin/env bash
# Usage: scripts/fuzz.sh [SECONDS [TARGET...]]
# Fuzzes each target (a folder of tests/fuzz/seeds) for SECONDS, building on earlier runs. With no
# arguments it makes a short pass from a fixed seed. Once a finding is fixed, add it to the seeds.
set -euo pipefail
cd "$(dirname "$0")/.."

build=build/fuzz
if [ $# -eq 0 ]; then
    effort=(-seed=1 -runs=2000)
elif [[ $1 =~ ^[1-9][0-9]*$ ]]; then
    effort=("-max_total_time=$1")
else
    echo "usage: scripts/fuzz.sh [SECONDS [TARGET...]]" >&2
    exit 2
fi
targets=("${@:2}")
if [ ${#targets[@]} -eq 0 ]; then
    for folder in tests/fuzz/seeds/*/; do
        targets+=("$(basename "$folder")")
    done
fi

cmake -B $build --log-level=WARNING -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS_RELEASE=-O1 \
    -DLIFELINE_SANITIZE=address,undefined,fuzzer-no-link -DLIFELINE_TESTS=ON -DLIFELINE_INSTALL=OFF
cmake --build $build --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" --target fuzzer >$build/log ||
    { cat $build/log >&2; exit 1; }

# Older sanitizers cannot start under the wide address randomisation of recent kernels.
launcher=(env)
if setarch -R true 2>/dev/null; then
    launcher=(setarch -R)
fi

for target in "${targets[@]}"; do
    corpus=$build/corpus/$target
    if [ $# -eq 0 ]; then
        corpus=$build/fresh-corpus
        rm -rf "$corpus"
    fi
    mkdir -p "$corpus"
    log=$build/$target.log
    if ! LIFE_FUZZ_TARGET=$target "${launcher[@]}" $build/tests/fuzz/fuzzer "${effort[@]}" \
        -max_len=4096 -timeout=60 -dict=tests/fuzz/words.dict "-artifact_prefix=$build/$target-" \
        "$corpus" "tests/fuzz/seeds/$target" >"$log" 2>&1; then
        tail -n 60 "$log" >&2
        echo "$target failed; see $log" >&2
        exit 1
    fi
    echo "$target: $(tail -n 1 "$log")"
done
