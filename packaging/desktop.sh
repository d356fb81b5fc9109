# shellcheck shell=bash
# What the checks of the real window share. Source it in the place of common.sh.

# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# wait_until WHAT COMMAND... gives the command half a minute to succeed.
wait_until() {
    local tries
    for ((tries = 0; tries < 150; ++tries)); do
        "${@:2}" &>/dev/null && return
        sleep 0.2
    done
    fail "it took too long until $1"
}

# Ends what the script has started in the background.
stop_background() {
    local running
    mapfile -t running < <(jobs -pr)
    ((${#running[@]} == 0)) || kill "${running[@]}" 2>/dev/null || true
    wait
}

# Starts an X server that nobody sees, and sets DISPLAY. It writes a file in the current folder.
start_x_server() {
    Xvfb -displayfd 3 -nolisten tcp -screen 0 1366x768x24 3>display 2>/dev/null &
    wait_until "the X server started" test -s display
    DISPLAY=:$(<display)
    export DISPLAY
}
