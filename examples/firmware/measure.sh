#!/usr/bin/env bash
# Measures what each use of the library costs on a Cortex-M0, and fails if one is over its limit.
# Needs the thumbv6m-none-eabi target, qemu-system-arm and binutils.
set -euo pipefail
cd "$(dirname "$0")"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=$PWD/target
elf=target/thumbv6m-none-eabi/release/examples/probe
failed=0
verifies=0

fail() {
    echo "FAILED: $*" >&2
    failed=1
}

at_most() {
    (($2 <= $3)) || fail "$1 is $2, over its limit of $3"
}

exactly() {
    (($2 == $3)) || fail "$1 is $2, not $3"
}

build() {
    cargo rustc --quiet --release --example probe -- --cfg "probe=\"$1\""
}

# Prints the most instructions, and the most stack, that any one call of `probe` takes.
trace() {
    local step=-singlestep
    if qemu-system-arm -help | grep one-insn-per-tb >/dev/null; then
        step='-accel tcg,one-insn-per-tb=on'
    fi
    # shellcheck disable=SC2086 # $step may be two words.
    timeout 120 qemu-system-arm -M microbit -nographic -monitor none -serial none \
        -semihosting-config enable=on,target=native -kernel "$elf" \
        $step -d exec,cpu,nochain -D /dev/stdout </dev/null | awk '
        function hex(register,    i, n) {
            for (i = 5; i <= 12; i++) n = n * 16 + index("0123456789abcdef", substr(register, i, 1)) - 1
            return n
        }
        /^Trace/ { symbol = $NF }
        /^R12=/ {
            sp = hex($2); lr = hex($3); pc = hex($4)
            # A call lasts until the address in LR, less its Thumb bit, is reached.
            if (!caller && symbol == "probe") { caller = lr - 1; top = sp; count = 0 }
            if (pc == caller) caller = 0
            if (caller && ++count > most) most = count
            if (caller && top - sp > stack) stack = top - sp
        }
        END { print most, stack + 0; exit !most }'
}

# Sets the figures of one probe. Linking it proves that it cannot panic, unless it verifies.
measure() {
    build "$1"
    size "$elf" | awk 'NR == 2 { print $1 + $2, $2 + $3 }' >"$scratch/size"
    read -r flash ram <"$scratch/size"
    trace >"$scratch/trace"
    read -r instructions stack <"$scratch/trace"
    nm --demangle --print-size --radix=d "$elf" >"$scratch/symbols"
    if ((!verifies)) && grep core::fmt "$scratch/symbols"; then fail "$1 links core::fmt"; fi
    text_bytes=$(awk '/table::TEXT_/ { n += $2 } END { print n + 0 }' "$scratch/symbols")
    cell_bytes=$(awk '/table::CELLS_/ { n += $2 } END { print n + 0 }' "$scratch/symbols")
}

# Measures a probe as growth over the baseline, and prints its row.
report() {
    measure "$1"
    flash=$((flash - base_flash))
    ram=$((ram - base_ram))
    instructions=$((instructions - base_instructions))
    stack=$((stack - base_stack))
    printf '%-15s %6s %11s %6s %13s\n' "$1" "$flash" "$ram" "$stack" "$instructions"
    exactly "static RAM for $1" "$ram" 0
}

cargo build --quiet --release
timeout 120 cargo run --quiet --release </dev/null >"$scratch/firmware.out"
(cd ../.. && cargo run --quiet --release -- {3..15}) >"$scratch/judge.out"
cmp "$scratch/firmware.out" "$scratch/judge.out"
echo "The firmware prints the judge binary's $(wc -c <"$scratch/judge.out") bytes."

measure none
base_flash=$flash base_ram=$ram base_instructions=$instructions base_stack=$stack
printf '%-15s %6s %11s %6s %13s\n' use flash 'static RAM' stack instructions

report text
at_most 'flash for text(n)' "$flash" $((4943 + 300))
at_most 'instructions for text(n)' "$instructions" 16
exactly 'text linked by text(n)' "$text_bytes" 4943
exactly 'cells linked by text(n)' "$cell_bytes" 0

report text-3
exactly 'text linked by text(3)' "$text_bytes" 33
exactly 'cells linked by text(3)' "$cell_bytes" 0

report lookup
at_most 'flash for lookup(n)' "$flash" $((2470 + 300))
exactly 'text linked by lookup(n)' "$text_bytes" 0
exactly 'cells linked by lookup(n)' "$cell_bytes" 2470

for use in static narrow cell position; do
    report "$use"
    exactly "table linked by $use" $((text_bytes + cell_bytes)) 0
done

verifies=1
# A yes or no, and its limit. The code that finds whom to blame would add 1,600 bytes or more.
for use in is-magic:289 is-normal:134 has-magic-sums:231 is-semimagic:562 is-associative:718 \
    is-pandiagonal:1003 is-most-perfect:478 is-bimagic:1285 \
    has-one:289 has-twice:594 has-pair:2266 has:4673; do
    report "${use%:*}"
    at_most "flash for ${use%:*}" "$flash" "${use#*:}"
done

report grid
report fix
report assert
report verify
at_most 'stack to verify order 3 and print the defect' "$stack" 799

if ! build panic 2>"$scratch/errors" && grep -q 'undefined symbol: a_panic_is_reachable' "$scratch/errors"; then
    echo 'The control, which can panic, does not link.'
else
    fail 'the control was not stopped by its panic'
    cat "$scratch/errors" >&2
fi
exit "$failed"
