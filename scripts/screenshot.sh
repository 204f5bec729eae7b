#!/usr/bin/env bash
# Usage: xvfb-run -s '-screen 0 1280x1024x24' scripts/screenshot.sh
# Photographs build/life in a real terminal, as docs/images/player.png.
# Needs Debian's xvfb, xterm, tmux, fonts-dejavu-core, imagemagick and optipng.
set -euo pipefail

cd "$(dirname "$0")/.."
picture=docs/images/player.png
scratch=$(mktemp -d)
tmux=(tmux -S "$scratch/socket" -f /dev/null)
trap '"${tmux[@]}" kill-server; rm -r "$scratch"' EXIT
export LC_ALL=C.UTF-8 XDG_STATE_HOME=$scratch

# shellcheck disable=SC2016 # the terminal's own shell expands WINDOWID
xterm -fa 'DejaVu Sans Mono' -fs 11 -b 0 -bw 0 -geometry 110x32 -tn xterm-256color -e \
    "${tmux[@]}" set -g default-terminal tmux-256color \; set -g status off \; new-session \
    'echo $WINDOWID >"$XDG_STATE_HOME/window"; build/life random:106x54 --size 106x54 --wrap --seed 3' &
sleep 2
"${tmux[@]}" send-keys Space
sleep 13
import -window "$(cat "$scratch/window")" -strip +dither -colors 255 "PNG8:$picture"
optipng -quiet -o5 "$picture"
